#pragma once

#include "core/scenario/scenario.h"

#include <QString>
#include <QStringList>

namespace tideline {

/// A setting's name for people: "Allowed lateness".
QString fieldLabel(Field field);
/// What it does, in a line.
QString fieldHint(Field field);
/// A value of the field for people: "2 s", "Tumbling", "10".
QString fieldValueText(Field field, std::int64_t value);
QString roleLabel(TopicRole role);
/// A key as a name in a sentence or a label; the empty key has one too.
QString keyLabel(std::string_view key);
/// "Delay: 2 s" for each setting of `own` that has an effect and differs in `other`.
QStringList differingSettings(const Settings& own, const Settings& other);
/// The same for the three sliders and whatever is not the default, so that a picture stands alone.
QStringList mainSettings(const Settings& settings);

} // namespace tideline
