#include "core/import/import_options.h"

namespace tideline {

QString optionOf(Role role) {
    constexpr ByRole<const char*> kOptions = {{"time", "key", "value", "label", "topic", "partition", "arrival"}};
    return kOptions[role];
}

QString nameOf(Role role) {
    switch (role) {
    case Role::Time: return Text::tr("Timestamp");
    case Role::Key: return Text::tr("Key");
    case Role::Value: return Text::tr("Value");
    case Role::Label: return Text::tr("Label");
    case Role::Topic: return Text::tr("Topic");
    case Role::Partition: return Text::tr("Partition");
    default: return Text::tr("Arrival");
    }
}

QString nameOf(TimeUnit unit) {
    switch (unit) {
    case TimeUnit::Seconds: return Text::tr("seconds");
    case TimeUnit::Milliseconds: return Text::tr("milliseconds");
    case TimeUnit::Microseconds: return Text::tr("microseconds");
    default: return Text::tr("nanoseconds");
    }
}

} // namespace tideline
