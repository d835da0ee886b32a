"""Small workbooks and zips, written as spreadsheets write them."""

import io
import zipfile
from xml.sax.saxutils import escape

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ODS = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def _rows(rows, tag, number, text):
    """Rows of cells, unless they are XML already."""
    if isinstance(rows, str):
        return rows
    cells = (
        (text.format(escape(c)) if isinstance(c, str) else number.format(c) for c in row) for row in rows
    )
    return "".join(f"<{tag}>{''.join(row)}</{tag}>" for row in cells)


def xlsx(sheets, strings="<sst/>", hidden=()):
    files, tabs, links = {"xl/sharedStrings.xml": strings}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        data = _rows(rows, "row", "<c><v>{}</v></c>", '<c t="inlineStr"><is><t>{}</t></is></c>')
        files[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet {_MAIN}><sheetData>{data}</sheetData></worksheet>"
        state = "hidden" if name in hidden else "visible"
        tabs += f'<sheet name="{name}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{_LINKS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    book = f'<Relationship Id="r" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    files["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    files["xl/workbook.xml"] = f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{tabs}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(files)


def ods(sheets):
    number = '<table:table-cell office:value-type="float" office:value="{}"/>'
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    tables = "".join(
        f'<table:table table:name="{name}">{_rows(rows, "table:table-row", number, text)}</table:table>'
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {_ODS}>{body}</office:document-content>",
        }
    )
