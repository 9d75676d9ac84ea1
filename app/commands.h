#pragma once

#include "app/command.h"

namespace tideline {

Command windowCommand();
Command runCommand();
Command whyCommand();
Command exportCommand();
Command convertCommand();
Command codeCommand();
Command lessonsCommand();

/// In the order of --help, the window's first.
inline const QList<Command>& commands() {
    static const QList<Command> kAll = {windowCommand(),  runCommand(),  whyCommand(),    exportCommand(),
                                        convertCommand(), codeCommand(), lessonsCommand()};
    return kAll;
}

} // namespace tideline
