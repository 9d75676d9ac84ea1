#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QToolTip>

namespace tideline {
namespace {

/// The same on every platform, with sliders that go straight to a click.
class DirectStyle : public QProxyStyle {
public:
    DirectStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

Theme& current() {
    static Theme instance = Theme::make(false);
    return instance;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.paper, theme.backdrop);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    for (const auto role : {QPalette::Window, QPalette::Base, QPalette::ToolTipBase}) {
        palette.setColor(role, theme.paper);
    }
    palette.setColor(QPalette::AlternateBase, theme.backdrop);
    palette.setColor(QPalette::Highlight, theme.dark ? theme.watermark.darker(260) : theme.watermarkTint.darker(108));
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.watermark);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/templates/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> colours[] = {
        {"@backdrop", theme.backdrop},
        {"@paper", theme.paper},
        {"@ink", theme.ink},
        {"@muted", theme.muted},
        {"@rule", theme.rule},
        {"@faint", theme.faint},
        {"@watermarkTint", theme.watermarkTint},
        {"@watermark", theme.watermark},
        {"@blockerTint", theme.blockerTint},
        {"@blocker", theme.blocker},
        {"@firedTint", theme.firedTint},
        {"@fired", theme.fired},
        {"@lateTint", theme.lateTint},
        {"@late", theme.late},
    };
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    return sheet.replace("@textSize", QString::number(theme.font(TextStyle::Body).pixelSize()) + "px");
}

} // namespace

Theme Theme::make(bool dark, qreal scale) {
    const auto either = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    return {
        .dark = dark,
        .scale = scale,
        // Named, because outside a Chinese locale Qt would pick the Japanese forms of the characters.
        .families = {"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC", "Source Han Sans SC"},
        .backdrop = either(0xF3F5F7, 0x10151B),
        .paper = either(0xFFFFFF, 0x1A212A),
        .ink = either(0x1C2530, 0xE9EEF4),
        .muted = either(0x566373, 0xA3B0BF),
        .rule = either(0xD9DFE6, 0x333E4B),
        .faint = either(0x9CA8B6, 0x657384),
        .watermark = either(0x006BA8, 0x5CB8F0),
        .watermarkTint = either(0xE2EFF8, 0x1D3447),
        .blocker = either(0xA15C00, 0xF2B04A),
        .blockerTint = either(0xFFF0D4, 0x40321A),
        .fired = either(0x007552, 0x52D3A4),
        .firedTint = either(0xDDF3EA, 0x183A31),
        .late = either(0xC62D19, 0xFF8272),
        .lateTint = either(0xFDE8E5, 0x45231F),
        .keys = {either(0x4B3BA8, 0xB0A4FF), either(0xC04A8E, 0xF08CC4), either(0x0B7F8A, 0x5FD0DB),
                 either(0x6B5233, 0xD2B48C), either(0x29384D, 0xC9D6E8), either(0x6E7A12, 0xC3CF5C)},
    };
}

QFont Theme::pictureFont(TextStyle style) const {
    constexpr int kPixelSizes[] = {13, 13, 14, 15, 17, 13};
    QFont font;
    font.setFamilies(style == TextStyle::Code
                         ? QStringList{"DejaVu Sans Mono", "Consolas", "Menlo", "Noto Sans Mono CJK SC"} + families
                         : families);
    font.setPixelSize(kPixelSizes[static_cast<int>(style)]);
    font.setBold(style == TextStyle::SmallBold || style == TextStyle::Bold || style == TextStyle::Title);
    font.setHintingPreference(QFont::PreferNoHinting); // so that text keeps its measured width at any scale
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont Theme::font(TextStyle style) const {
    QFont font = pictureFont(style);
    font.setPixelSize(px(font.pixelSize()));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

const Theme& theme() {
    return current();
}

void applyTheme(const Theme& chosen) {
    current() = chosen;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new DirectStyle);
    }
    QApplication::setPalette(paletteOf(chosen));
    QApplication::setFont(chosen.font(TextStyle::Body));
    QToolTip::setFont(chosen.font(TextStyle::Body));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

QString withNumbersUnbroken(QString text) {
    static const QRegularExpression kBounds(R"((\[[−\d][\d,:. -]*,) (?=[−\d]))");
    // Qt loses track of a number that follows another and a Chinese list comma, unless a space parts them.
    static const QRegularExpression kListed(R"((?<=\d)、(?=\d+[,.:]\d))");
    return text.replace(kBounds, "\\1\u00A0").replace(kListed, "、\u200B");
}

QString withPlainSpaces(QString text) {
    return text.replace(u'\u00A0', u' ').remove(u'\u200B');
}

QColor withAlpha(QColor colour, qreal alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace tideline
