#pragma once

#include "core/model/workload.h"
#include <QWidget>
#include <map>

class QFormLayout;

namespace lanescope {

/// A field for each of a workload's params: a list for a choice, and else a line that takes values and ranges.
class ParamFields : public QWidget {
    Q_OBJECT

public:
    ParamFields();

    void setParams(const std::vector<ParamSpec>& params);
    /// As for `--set`. What is left at its default is left out.
    std::vector<std::string> settings() const;
    /// Ignores the settings that it has no field for.
    void setSettings(const std::vector<std::string>& settings);

signals:
    void edited();
    void returnPressed();

private:
    QFormLayout* m_rows;
    std::map<std::string, QWidget*> m_fields;
};

} // namespace lanescope
