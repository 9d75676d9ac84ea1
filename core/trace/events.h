#pragma once

#include "core/trace/schedule.h"

namespace tideline {

/// One cause with all that follows from it. Step 0 is the state before anything happens.
using Step = std::uint32_t;
inline constexpr Step kNoStep = UINT32_MAX;

enum class StepKind : std::uint8_t { Start, Record, Tick, Timers, EndOfInput };

struct StepInfo {
    Millis clock;
    Step step;
    Position arrived; ///< How many records have arrived once the step is over.
    StepKind kind;

    /// The last record to have arrived. Before the first, the count wraps round to kNoPosition.
    Position position() const { return arrived - 1; }
};

/// What became of a record on arrival. Later values say more, and win over earlier ones.
enum class Verdict : std::uint8_t {
    InOrder,
    OutOfOrder,     ///< Its generator had already seen a newer timestamp.
    Behind,         ///< At or behind the watermark, but counted.
    FiredAgain,     ///< It joined a window that the watermark had passed, which fired at once.
    BetweenWindows, ///< It joined no window, without being late.
    Late,
    Filtered,
};

/// As lessons and JSON spell them.
inline constexpr const char* kVerdictCodes[] = {"in-order",        "out-of-order", "behind",  "fired-again",
                                                "between-windows", "late",         "filtered"};

inline constexpr std::uint16_t kNoSubtask = UINT16_MAX;

/// A record's way through the job. A filtered record has no subtask beyond the source's chain.
struct Passage {
    std::uint16_t generating; ///< The subtask that makes its watermarks.
    std::uint16_t dealt;      ///< The subtask after the source's rebalance, or the source subtask without one.
    std::uint16_t process;
    Verdict verdict;
};

/// Whose watermark: a generating subtask's, a partition's inside the source, or the minimum that every
/// receiver after a shuffle sees.
enum class Holder : std::uint8_t { Subtask, Partition, Minimum };
enum class ChangeKind : std::uint8_t { Rose, WentIdle, WentActive };

/// A watermark rising or idleness changing. Packed, because large runs log millions.
struct Change {
    Millis watermark; ///< The holder's watermark after the change.
    Step step;
    std::uint32_t bits;

    static Change of(Step step, Holder holder, std::uint32_t index, ChangeKind kind, Millis watermark) {
        return {watermark, step,
                index << 4U | static_cast<std::uint32_t>(holder) << 2U | static_cast<std::uint32_t>(kind)};
    }
    Holder holder() const { return static_cast<Holder>(bits >> 2U & 3U); }
    ChangeKind kind() const { return static_cast<ChangeKind>(bits & 3U); }
    std::uint32_t index() const { return bits >> 4U; }
};

/// A window's place in the order of opening.
using WindowId = std::uint32_t;
inline constexpr WindowId kNoWindow = UINT32_MAX;
inline constexpr std::uint32_t kNoFiring = UINT32_MAX;

/// One key's window as it was last. A session keeps its id while it grows; WindowsAt gives its earlier bounds.
struct Window {
    Millis start;
    Millis end;
    KeyId key;
    Step opened;
    Position firstMember;
    Position lastMember;
    std::uint32_t count = 0;
    Step closed = kNoStep; ///< Purged, or merged away.
    WindowId mergedInto = kNoWindow;
    std::uint32_t lastFiring = kNoFiring;
};

/// The session that a record joined, as that left it.
struct SessionJoin {
    Millis start = 0;
    Millis end = 0;
    WindowId window = kNoWindow;
    std::uint32_t count = 0;
};

struct Firing {
    Millis start;
    Millis end;
    double result;
    Step step;
    WindowId window;
    std::uint32_t count;
    std::uint32_t previous; ///< The same window's firing before this one.
};

struct Purge {
    Step step;
    WindowId window;
    std::uint32_t firingsBefore; ///< Its place among the firings, in causal order.
};

} // namespace tideline
