#pragma once

#include "core/base/text.h"

#include <string_view>

namespace tideline {

enum class ViewKind { Timeline, Pipeline, History };
/// As lessons and the command line spell them.
inline constexpr std::string_view kViewCodes[] = {"timeline", "pipeline", "history"};

inline QString viewTitle(ViewKind view) {
    return view == ViewKind::Timeline   ? Text::tr("Timeline")
           : view == ViewKind::Pipeline ? Text::tr("Pipeline")
                                        : Text::tr("History");
}

} // namespace tideline
