#pragma once

#include <QColor>
#include <QFont>
#include <QStringList>

#include <array>

namespace tideline {

enum class TextStyle { Small, SmallBold, Body, Bold, Title, Code };

/// Every colour and font. The meanings are told apart by lightness and shape too, for grey print and colour-blind eyes.
struct Theme {
    bool dark = false;
    qreal scale = 1; ///< The user's text size.
    QStringList families;

    QColor backdrop, paper, ink, muted, rule, faint;
    QColor watermark, watermarkTint;
    QColor blocker, blockerTint;
    QColor fired, firedTint;
    QColor late, lateTint;
    std::array<QColor, 6> keys;

    static Theme make(bool dark, qreal scale = 1);

    QColor keyColour(std::size_t key) const { return keys[key % keys.size()]; }
    /// For pictures, which are scaled as a whole.
    QFont pictureFont(TextStyle style) const;
    /// For widgets.
    QFont font(TextStyle style) const;
    int px(qreal length) const { return qRound(length * scale); }
};

/// The window's theme. Exports may use another.
const Theme& theme();
/// Styles the whole application. Widgets that exist already need building again.
void applyTheme(const Theme& chosen);

/// Keeps a number, or a window's bounds such as "[0, 10)", on one line when the text is wrapped.
QString withNumbersUnbroken(QString text);
/// Undoes that once the lines are settled, so that an export's text can be searched.
QString withPlainSpaces(QString text);

QColor withAlpha(QColor colour, qreal alpha);

} // namespace tideline
