#pragma once

#include "core/trace/trace.h"

namespace tideline {

/// The generator that a record drives: its partition's in the source, else its subtask's. None if it is dropped first.
inline std::optional<std::uint32_t> generatorOf(const Trace& trace, bool inSource, Position position) {
    if (inSource) {
        return trace.schedule->partition[position];
    }
    const Passage& passage = trace.passages[position];
    return passage.verdict == Verdict::Filtered ? std::nullopt : std::optional<std::uint32_t>(passage.generating);
}

inline std::size_t generatorCount(const Trace& trace) {
    return trace.settings().watermarksInSource() ? trace.topology.partitions.size() : trace.settings().parallelism();
}

} // namespace tideline
