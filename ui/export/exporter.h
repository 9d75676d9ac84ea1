#pragma once

#include "ui/export/export_request.h"

#include <QImage>

namespace tideline {

/// The files that an export to `path` writes: that one, or for numbered pictures NAME-07.png and so on.
QStringList exportedPaths(const ExportRequest& request, const QString& path);

/// Writes every file or none. Figures can be painted only on the window's thread. Throws Error.
void exportTo(const ExportRequest& request, const QString& path, const ExportProgress& progress = [](auto, auto) {});

/// What the export looks like at a step, or at a lesson's start, scaled to fit `room`.
QImage exportPreview(const ExportRequest& request, Step step, QSize room);

} // namespace tideline
