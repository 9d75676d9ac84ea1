#pragma once

#include "core/trace/trace.h"

namespace tideline {

/// Why a record was late, and what would have put it in a window.
struct LateRecord {
    Millis watermark;    ///< The one it met at the window.
    Millis closedBy;     ///< The lowest watermark that shuts it out.
    Step closedAt;       ///< When the watermark got there.
    Position mover;      ///< The record that took the last of the generators that far.
    bool leftOutAsIdle;  ///< Its own generator was not that far, but idleness had left it out of the minimum.
    bool betweenWindows; ///< No window covers its timestamp, so nothing saves it.
    std::optional<Millis> savingDelay;    ///< The smallest, with all else as it is.
    std::optional<Millis> savingLateness; ///< Likewise.
};

/// For a record whose verdict is Late. It takes a pass or two over the records before it.
LateRecord explainLate(const Trace& trace, Position position);

/// The lowest watermark at which a record with this timestamp is late, unless it merges into a session.
Millis lateFrom(const Settings& settings, Millis timestamp);

} // namespace tideline
