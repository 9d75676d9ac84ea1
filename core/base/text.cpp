#include "core/base/text.h"

#include <mutex>

namespace tideline {

QString Text::tr(const char* english, const char* disambiguation) {
    // Qt 6.11 gives the English if another thread is translating at that moment.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    return QCoreApplication::translate("Text", english, disambiguation);
}

} // namespace tideline
