#include "app/gui/widgets/NumberBox.h"

namespace pfb::gui {
namespace {

constexpr int mostDecimals = 4;
constexpr double leastStep = 1e-4;

} // namespace

NumberBox::NumberBox(const char* id, double least, double most, double step, const QString& unit)
{
    setObjectName(id);
    setDecimals(mostDecimals);
    setRange(least, most);
    setSingleStep(step);
    setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    setKeyboardTracking(false);
    setMinimumWidth(fontMetrics().averageCharWidth() * 8);
}

NumberBox* NumberBox::allowUnset(const QString& text)
{
    setMinimum(minimum() - singleStep());
    setSpecialValueText(text);
    setValue(minimum());
    return this;
}

std::optional<double> NumberBox::chosen() const
{
    const bool isUnset = !specialValueText().isEmpty() && value() < minimum() + singleStep() - leastStep / 2;
    return isUnset ? std::nullopt : std::optional(value());
}

void NumberBox::present(std::optional<double> value)
{
    const QSignalBlocker blocker(this);
    if (value)
        setRange(std::min(minimum(), *value - (specialValueText().isEmpty() ? 0 : singleStep())),
                 std::max(maximum(), *value));
    setValue(value.value_or(minimum()));
}

void NumberBox::onEdited(const std::function<void(std::optional<double>)>& use)
{
    connect(this, &QDoubleSpinBox::valueChanged, this, [this, use] { use(chosen()); });
}

QString NumberBox::textFromValue(double value) const
{
    return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

} // namespace pfb::gui
