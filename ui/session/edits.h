#pragma once

#include "ui/session/session.h"

namespace tideline {

/// Session::edit for a change that may throw Error, which is reported.
bool applyEdit(Session& session, const QString& what, const std::function<Scenario(const Scenario&)>& change,
               int gesture = 0);

} // namespace tideline
