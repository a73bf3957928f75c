#pragma once

#include <QDoubleSpinBox>

#include <functional>
#include <optional>

namespace pfb::gui {

/// A number with a unit, or no choice at all. Shows no trailing zeros, and reports a typed value once it is finished.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(const char* id, double least, double most, double step, const QString& unit);

    /// Adds a step below the least value, which stands for no choice.
    NumberBox* allowUnset(const QString& text);

    std::optional<double> chosen() const;
    /// Reports nothing. The range grows to hold the value, which may come from a file or a command line.
    void present(std::optional<double> value);
    void onEdited(const std::function<void(std::optional<double>)>& use);

protected:
    QString textFromValue(double value) const override;
};

} // namespace pfb::gui
