#include "app/gui/widgets/param_fields.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/parts.h"
#include "core/model/strings.h"
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lanescope {

ParamFields::ParamFields() : m_rows(makeLayout<QFormLayout>(this, {}, 6)) {
    m_rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

void ParamFields::setParams(const std::vector<ParamSpec>& params) {
    m_fields.clear();
    while (m_rows->rowCount() > 0)
        m_rows->removeRow(0);
    for (const ParamSpec& param : params) {
        QWidget*& field = m_fields[param.name];
        if (param.choices.empty()) {
            auto* line = new QLineEdit;
            line->setPlaceholderText(param.defaults.empty() ? translated(param.whenUnset)
                                                            : qs(param.spelledDefaults()));
            connect(line, &QLineEdit::textChanged, this, &ParamFields::edited);
            connect(line, &QLineEdit::returnPressed, this, &ParamFields::returnPressed);
            field = line;
        } else {
            auto* list = new QComboBox;
            for (const std::string& choice : param.choices)
                list->addItem(qs(choice));
            list->setCurrentText(qs(param.spelledDefaults()));
            connect(list, &QComboBox::currentIndexChanged, this, &ParamFields::edited);
            field = list;
        }
        field->setObjectName(qs(param.name));
        field->setAccessibleName(translated(param.title));
        field->setToolTip(plainTip(translated(param.purpose)));
        m_rows->addRow(translated(param.title), field);
    }
    setHidden(params.empty());
}

std::vector<std::string> ParamFields::settings() const {
    std::vector<std::string> all;
    for (const auto& [name, field] : m_fields) {
        const auto* list = qobject_cast<QComboBox*>(field);
        const QString text = list != nullptr ? list->currentText() : static_cast<QLineEdit*>(field)->text().trimmed();
        if (!text.isEmpty())
            all.push_back(name + '=' + text.toStdString());
    }
    return all;
}

void ParamFields::setSettings(const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        const auto parts = split(setting, "=");
        const auto found = parts.size() == 2 ? m_fields.find(parts[0]) : m_fields.end();
        if (found == m_fields.end())
            continue;
        if (auto* list = qobject_cast<QComboBox*>(found->second)) {
            if (list->findText(qs(parts[1])) < 0) // several, from the command line
                list->addItem(qs(parts[1]));
            list->setCurrentText(qs(parts[1]));
        } else {
            static_cast<QLineEdit*>(found->second)->setText(qs(parts[1]));
        }
    }
}

} // namespace lanescope
