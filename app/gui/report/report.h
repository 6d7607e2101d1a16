#pragma once

#include "core/model/result.h"
#include <QString>

namespace lanescope {

/// One page that needs no other file: the machine, the method, and each workload's charts, results and verdicts.
QString reportHtml(const Run& run);
std::string reportPdf(const Run& run);

/// Throws a UsageError unless the name ends in .html or .pdf.
void requireReportFormat(const QString& file);
/// Throws a UsageError if the file cannot be written, and then leaves any old one as it was.
void writeReport(const Run& run, const QString& file);

} // namespace lanescope
