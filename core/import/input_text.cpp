#include "core/import/input_text.h"

#include "core/import/import_options.h"

#include <QStringDecoder>

#include <simdjson.h>

namespace tideline {
namespace {

ImportError notEncodedAs(const QString& encoding) {
    return {Problem::NeedsEncoding,
            Text::tr("it is not %1 text. Name its encoding with --encoding, such as GB18030 for a file from "
                     "Chinese Excel, or save it as CSV UTF-8.")
                .arg(encoding)};
}

QByteArray convert(const QByteArray& bytes, const QByteArray& encoding) {
    QStringDecoder decoder(encoding.constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        throw ImportError(Problem::NeedsEncoding,
                          Text::tr("--encoding is \"%1\", but must be an encoding such as GB18030 or windows-1252.")
                              .arg(QString::fromUtf8(encoding)));
    }
    const QString text = decoder(bytes);
    if (decoder.hasError() || !text.isValidUtf16()) {
        throw notEncodedAs(QString::fromUtf8(encoding));
    }
    return text.toUtf8();
}

/// Text copied from a chat or a README. Its lines keep their numbers.
void removeCodeFence(QByteArray& text) {
    const std::string_view view = viewOf(text);
    const std::size_t close = view.starts_with("```") ? view.rfind("```") : 0;
    if (const std::size_t open = close > 0 ? view.find_first_of("\r\n") : 0;
        open < close && view.find_first_not_of("` \r\n", close) == std::string_view::npos) {
        text.truncate(static_cast<qsizetype>(close));
        text.remove(0, static_cast<qsizetype>(open));
    }
}

} // namespace

QByteArray decodeText(QByteArray bytes, const QString& encoding) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("\x1F\x8B")) {
        throw ImportError(Problem::Other,
                          Text::tr("it is a workbook or an archive, not text. Save it as CSV UTF-8, or unpack it."));
    }
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf8) {
        bytes.remove(0, 3);
    } else if (marked || !encoding.isEmpty()) {
        bytes = convert(bytes, marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.toUtf8());
    }
    // UTF-16 without its mark passes for UTF-8, but for the zero bytes.
    if (!simdjson::validate_utf8(viewOf(bytes)) || bytes.left(2).contains('\0')) {
        throw notEncodedAs("UTF-8");
    }
    removeCodeFence(bytes);
    return bytes;
}

} // namespace tideline
