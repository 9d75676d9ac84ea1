#pragma once

#include "core/scenario/scenario.h"

#include <QString>

namespace tideline {

/// The records of one typed line such as "a,13", or of pasted rows in any format. Throws Error.
///
/// Times are read like those of `like`: plain numbers stay milliseconds, epoch times are read in the unit that they
/// show, and a time of day falls on the last record's day.
SharedRecords typedRecords(const Scenario& like, const QString& text);

} // namespace tideline
