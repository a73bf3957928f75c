#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace pfb::gui {

/// A number with a unit. It reports a typed value only once that is finished.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(const char* id, double least, double most, double step, const QString& unit)
    {
        setObjectName(id);
        setRange(least, most);
        setSingleStep(step);
        setSuffix(unit.isEmpty() ? unit : ' ' + unit);
        setKeyboardTracking(false);
    }

    /// Adds a step below the least value, which stands for no choice.
    NumberBox* allowUnset(const QString& text)
    {
        setMinimum(minimum() - singleStep());
        setSpecialValueText(text);
        setValue(minimum());
        return this;
    }

    std::optional<double> chosen() const
    {
        return value() < minimum() + singleStep() * 0.999 ? std::nullopt : std::optional(value());
    }
};

} // namespace pfb::gui
