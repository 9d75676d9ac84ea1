#include "core/import/tables/field_tree.h"

#include "core/import/cells/cell_kind.h"
#include "core/import/cells/cell_text.h"
#include "core/import/tables/cell_splitter.h"

#include <simdjson.h>

#include <algorithm>

namespace tideline {
namespace {

namespace json = simdjson::ondemand;

constexpr int kDeepest = 16;
constexpr std::size_t kMostNodes = 2000;
constexpr int kMostElements = 16;
constexpr std::size_t kLongestName = 1024;

struct Parser {
    simdjson::ondemand::parser json;
    std::string padded;
};

struct Node {
    std::string name;
    QString path;
    Node* parent = nullptr;
    int depth = 0;
    bool isNumbered = false;
    std::vector<Node*> children = {};
    int column = -1;
    bool isWanted = true;
    bool leadsToWanted = true; ///< Whether anything below it is wanted.
    bool isSeen = false;
    std::string text = {};
};

std::optional<Delimiter> delimiterIn(std::string_view payload) {
    constexpr std::pair<std::string_view, Delimiter> kSigns[] = {
        {"\t", Delimiter::Tab},  {";", Delimiter::Semicolon}, {"|", Delimiter::Bar},
        {",", Delimiter::Comma}, {"，", Delimiter::AnyComma}, {" ", Delimiter::Spaces}};
    for (const auto& [sign, delimiter] : kSigns) {
        if (payload.find(sign) != std::string_view::npos && kindOf(payload) == CellKind::Text) {
            return delimiter;
        }
    }
    return std::nullopt;
}

} // namespace

class FieldTree::Walker {
public:
    Walker() { nodes.push_back(std::make_unique<Node>()); }

    Node& root() { return *nodes.front(); }

    /// Nothing if the field is unknown, or of no use.
    Node* child(Node& parent, std::string_view name, bool isNumbered = false) {
        for (Node* node : parent.children) {
            if (node->name == name) {
                return node->isWanted || node->leadsToWanted ? node : nullptr;
            }
        }
        if (!learning || nodes.size() >= kMostNodes || parent.depth >= kDeepest || name.size() > kLongestName) {
            return nullptr;
        }
        const QString path = parent.depth == 0 ? fromUtf8(name) : parent.path + u'.' + fromUtf8(name);
        nodes.push_back(std::make_unique<Node>(Node{std::string(name), path, &parent, parent.depth + 1, isNumbered}));
        return parent.children.emplace_back(nodes.back().get());
    }

    // The text is copied so that blanks follow it. In malformed JSON the parser can skip past the last bracket,
    // and it stops there only if the next byte is not one that continues a list.
    bool readDocument(Parser& parser, std::string_view text, Node& node) {
        parser.padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
        json::document document;
        json::value value;
        const bool isClosed = text.size() > 1 && text.back() == (text.front() == '{' ? '}' : ']');
        return isClosed &&
               parser.json.iterate(parser.padded.data(), text.size(), parser.padded.size()).get(document) == 0 &&
               document.get_value().get(value) == 0 && readValue(value, node) &&
               document.current_location().error() != simdjson::SUCCESS; // nothing follows it
    }

    bool readText(std::string_view text, Node& node) {
        if (!node.leadsToWanted || isEmbedded_) {
            return store(text, node);
        }
        if (const std::string_view json = trimmed(text); json.starts_with('{')) {
            isEmbedded_ = true;

            const bool isValid = readDocument(embeddedParser_, json, node);
            isEmbedded_ = false;
            return (isValid || learning) && store(text, node);
        }
        return (node.depth != 1 || node.name != "payload" || readParts(trimmed(text), node)) && store(text, node);
    }

    Parser outerParser;
    std::vector<std::unique_ptr<Node>> nodes;
    std::vector<Node*> filled;
    std::vector<Column> columns;
    std::vector<std::string_view> cells;
    QString flaw;
    bool learning = true;

private:
    bool store(std::string_view text, Node& node) {
        if (learning && node.column < 0) {
            node.column = static_cast<int>(columns.size());
            columns.push_back({node.path, !node.isNumbered});
            cells.emplace_back();
        }
        if (!node.isWanted) {
            return true;
        }
        if (node.isSeen) {
            flaw = Text::tr("%1 is stated twice.").arg(inQuotes(node.path.toStdString()));
            return false;
        }
        node.isSeen = true;
        filled.push_back(&node);
        cells[node.column] = node.text.assign(text);
        return true;
    }

    bool readParts(std::string_view text, Node& node) {
        if (const auto delimiter = learning && !splitter_ ? delimiterIn(text) : std::nullopt) {
            splitter_ = std::make_unique<CellSplitter>(*delimiter);
        }
        if (!splitter_ || text.find_first_of("\r\n") != std::string_view::npos ||
            splitter_->startRow(text) != CellSplitter::Outcome::Complete) {
            return true;
        }
        int number = 0;
        return std::ranges::all_of(splitter_->cells(), [&](std::string_view cell) {
            Node* part = child(node, std::to_string(++number), true);
            return part == nullptr || store(cell, *part);
        });
    }

    bool readValue(json::value value, Node& node) {
        json::json_type type{};
        if (value.type().get(type) != 0) {
            return trimmed(value.raw_json_token()) == "NaN" && store({}, node); // as Python writes it
        }
        if (type == json::json_type::string) {
            std::string_view text;
            return value.get(text) == 0 && readText(text, node);
        }
        if (type != json::json_type::object && type != json::json_type::array) {
            // Numbers stay as written: a key keeps its digits, and no time passes through a double.
            const std::string_view token = trimmed(value.raw_json_token());
            return store(token == "null" ? std::string_view() : token, node);
        }
        if (!learning && node.isWanted && !isEmbedded_) {
            flaw = Text::tr("%1 holds several values, not one.").arg(inQuotes(node.path.toStdString()));
            return false;
        }
        return type == json::json_type::object ? readObject(value, node) : readArray(value, node);
    }

    bool readObject(json::value value, Node& node) {
        json::object object;
        if (value.get(object) != 0) {
            return false;
        }
        for (auto member : object) {
            std::string_view name;
            if (member.unescaped_key().get(name) != 0) {
                return false;
            }
            json::value inner;
            Node* field = child(node, name);
            if (field != nullptr && (member.value().get(inner) != 0 || !readValue(inner, *field))) {
                return false;
            }
        }
        return true;
    }

    bool readArray(json::value value, Node& node) {
        json::array array;
        if (value.get(array) != 0) {
            return false;
        }
        int index = 0;
        for (auto element : array) {
            json::value inner;
            Node* field = index < kMostElements ? child(node, std::to_string(index++), true) : nullptr;
            if (element.get(inner) != 0 || (field != nullptr && !readValue(inner, *field))) {
                return false;
            }
        }
        return true;
    }

    Parser embeddedParser_;
    bool isEmbedded_ = false;
    std::unique_ptr<CellSplitter> splitter_;
};

FieldTree::FieldTree() : walker_(std::make_unique<Walker>()) {}

FieldTree::~FieldTree() = default;

void FieldTree::want(std::span<const int> wanted) {
    walker_->learning = false;
    // Parents come before their children.
    for (const auto& node : walker_->nodes) {
        node->isWanted = std::ranges::find(wanted, node->column) != wanted.end();
        node->leadsToWanted = false;
        for (Node* above = node->parent; node->isWanted && above != nullptr; above = above->parent) {
            above->leadsToWanted = true;
        }
    }
}

const std::vector<Column>& FieldTree::columns() const {
    return walker_->columns;
}

void FieldTree::startRow() {
    for (Node* node : walker_->filled) {
        node->isSeen = false;
        walker_->cells[node->column] = {};
    }
    walker_->filled.clear();
    walker_->flaw.clear();
}

bool FieldTree::addJson(std::string_view json) {
    return walker_->readDocument(walker_->outerParser, json, walker_->root());
}

bool FieldTree::addText(std::string_view name, std::string_view text) {
    Node* node = walker_->child(walker_->root(), name);
    return node == nullptr || walker_->readText(text, *node);
}

void FieldTree::finishRow(Row& row, bool isValid) const {
    row.kind = isValid ? Row::Kind::Data : Row::Kind::Flawed;
    row.cells = walker_->cells;
    if (!isValid) {
        row.flaw = walker_->flaw.isEmpty() ? Text::tr("%1 is not valid JSON.").arg(inQuotes(row.text)) : walker_->flaw;
    }
}

} // namespace tideline
