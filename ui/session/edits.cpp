#include "ui/session/edits.h"

#include "core/base/error.h"

namespace tideline {

bool applyEdit(Session& session, const QString& what, const std::function<Scenario(const Scenario&)>& change,
               int gesture) try {
    return session.edit(change(session.scenario()), what, gesture);
} catch (const Error& error) {
    session.reportFailure(error.message());
    return false;
}

} // namespace tideline
