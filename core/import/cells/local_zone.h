#pragma once

#include "core/import/import_error.h"
#include "core/scenario/millis.h"

#include <QTimeZone>

#include <unordered_map>

namespace tideline {

/// Turns a zone's wall-clock times into instants. It asks the zone database once a day, not once a record.
class LocalZone {
public:
    /// UTC if the name is empty. Throws ImportError if there is no such zone.
    explicit LocalZone(const QString& name);

    /// Throws ImportError, quoting `cell`, for a time that the clocks skipped or showed twice.
    Millis instantOf(Millis local, std::string_view cell);
    Millis offsetAt(Millis instant) const;
    const QString& name() const { return name_; }

private:
    struct Day {
        Millis offsetBefore;
        Millis offsetAfter;
        Millis change; ///< The first instant of the later offset.
    };

    Day lookUp(Millis midnight) const;

    QString name_;
    std::optional<QTimeZone> zone_;
    std::unordered_map<Millis, Day> days_;
};

} // namespace tideline
