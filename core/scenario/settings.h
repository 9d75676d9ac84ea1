#pragma once

#include "core/scenario/millis.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace tideline {

// Each choice is numbered like its spelling in the field's description.
enum class Connector { KafkaSource, FlinkKafkaConsumer };
enum class Rebalance { None, AfterSource, AfterWatermarks };
enum class Placement { AfterSource, Source };
enum class Emission { Periodic, Punctuated, None };
enum class Formula { MaxDelayMinusOne, MaxDelay };
enum class WindowKind { None, Tumbling, Sliding, Session };
enum class WindowTime { Event, Processing };
enum class Aggregate { Count, Sum, Min, Max, Mean };

/// The scenario's single-valued settings, in the order of the file.
enum class Field {
    Parallelism,
    SourceParallelism,
    Connector,
    RecordGap,
    RunOn,
    InputEnds,
    Rebalance,
    Placement,
    Emission,
    Formula,
    Delay,
    Interval,
    IdleTimeout,
    WindowKind,
    WindowTime,
    Size,
    Slide,
    Gap,
    Offset,
    Lateness,
    WindowParallelism,
    Aggregate,
};
inline constexpr std::size_t kFieldCount = static_cast<std::size_t>(Field::Aggregate) + 1;

enum class FieldType { Count, Duration, Choice, Flag };

/// The one description of a field that the file, --set, validation and the settings panel all work from.
struct FieldSpec {
    Field field;
    std::string_view path;
    FieldType type;
    std::int64_t least;
    std::int64_t most;
    std::int64_t fallback;
    std::span<const std::string_view> choices = {};
    std::optional<Field> follows = {}; ///< The field that supplies the default instead.
};

std::span<const FieldSpec> fieldSpecs();
const FieldSpec& specOf(Field field);
const FieldSpec* findField(std::string_view path);

/// Remembers which fields were stated, so that the others keep following their defaults.
class Settings {
public:
    std::optional<std::int64_t> stated(Field field) const { return stated_[static_cast<std::size_t>(field)]; }
    std::int64_t operator[](Field field) const;

    template <typename Value>
    void set(Field field, Value value) {
        stated_[static_cast<std::size_t>(field)] = static_cast<std::int64_t>(value);
    }
    void unset(Field field) { stated_[static_cast<std::size_t>(field)].reset(); }

    /// Whether the field has any effect under the other settings: a gap has none on tumbling windows.
    bool applies(Field field) const;

    int parallelism() const { return as<int>(Field::Parallelism); }
    int sourceParallelism() const { return as<int>(Field::SourceParallelism); }
    int windowParallelism() const { return as<int>(Field::WindowParallelism); }
    Connector connector() const { return as<Connector>(Field::Connector); }
    Rebalance rebalance() const { return as<Rebalance>(Field::Rebalance); }
    Placement placement() const { return as<Placement>(Field::Placement); }
    Emission emission() const { return as<Emission>(Field::Emission); }
    Formula formula() const { return as<Formula>(Field::Formula); }
    WindowKind windowKind() const { return as<WindowKind>(Field::WindowKind); }
    WindowTime windowTime() const { return as<WindowTime>(Field::WindowTime); }
    Aggregate aggregate() const { return as<Aggregate>(Field::Aggregate); }
    bool inputEnds() const { return as<bool>(Field::InputEnds); }

    bool hasWindow() const { return windowKind() != WindowKind::None; }
    bool hasEventTimeWindow() const { return hasWindow() && windowTime() == WindowTime::Event; }
    bool hasProcessingTimeWindow() const { return hasWindow() && windowTime() == WindowTime::Processing; }
    /// Periodic watermarks need ticks, and an interval of 0 has none.
    bool sendsWatermarks() const {
        return emission() == Emission::Punctuated || (emission() == Emission::Periodic && (*this)[Field::Interval] > 0);
    }
    /// Idleness is noticed on ticks too.
    bool detectsIdleness() const { return (*this)[Field::IdleTimeout] > 0 && (*this)[Field::Interval] > 0; }
    bool watermarksInSource() const { return placement() == Placement::Source; }
    bool rebalancesAfterSource() const {
        return rebalance() == Rebalance::AfterSource || sourceParallelism() != parallelism();
    }
    /// How many subtasks make watermarks.
    int generatingSubtasks() const { return watermarksInSource() ? sourceParallelism() : parallelism(); }
    /// How far a watermark stays behind the newest timestamp.
    Millis watermarkLag() const { return (*this)[Field::Delay] + (formula() == Formula::MaxDelayMinusOne ? 1 : 0); }
    /// The distance between the starts of tumbling or sliding windows.
    Millis windowPeriod() const { return (*this)[windowKind() == WindowKind::Sliding ? Field::Slide : Field::Size]; }
    /// The size of a window, or the gap of a session.
    Millis windowLength() const { return (*this)[windowKind() == WindowKind::Session ? Field::Gap : Field::Size]; }
    /// The allowed lateness in force: processing-time windows have none.
    Millis lateness() const { return hasEventTimeWindow() ? (*this)[Field::Lateness] : 0; }

    bool operator==(const Settings&) const = default;

private:
    template <typename Value>
    Value as(Field field) const {
        return static_cast<Value>((*this)[field]);
    }

    std::array<std::optional<std::int64_t>, kFieldCount> stated_;
};

} // namespace tideline
