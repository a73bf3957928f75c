#pragma once

#include <QComboBox>
#include <QScrollArea>

namespace pfb::gui {

/// Lets a panel scroll where the window is too low for it.
inline QScrollArea* scrolling(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

/// A drop-down list of values.
template <typename Value>
class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const char* id, const std::vector<std::pair<Value, QString>>& choices)
    {
        setObjectName(id);
        for (const auto& [value, text] : choices) {
            m_values.push_back(value);
            addItem(text);
        }
    }

    Value chosen() const { return m_values.at(currentIndex()); }
    /// Reports nothing.
    void present(const Value& value)
    {
        setCurrentIndex(static_cast<int>(std::ranges::find(m_values, value) - m_values.begin()));
    }
    void onEdited(const std::function<void(const Value&)>& use)
    {
        connect(this, &QComboBox::activated, this, [this, use] { use(chosen()); });
    }

private:
    std::vector<Value> m_values;
};

} // namespace pfb::gui
