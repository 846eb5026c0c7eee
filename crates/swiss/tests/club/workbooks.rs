//! Entry lists as `.xlsx`.

use std::io::{Cursor, Write};

use swiss::{Entries, Limits};

/// A workbook with these sheets' rows. Style 1 is a date, and the shared string 0 a name.
fn workbook(properties: &str, sheets: &[&str]) -> Vec<u8> {
    let each = |entry: fn(usize) -> String| String::from_iter((1..=sheets.len()).map(entry));
    let names = each(|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(|n| {
        format!(r#"<Relationship Id="r{n}" Type="{LINK}/worksheet" Target="worksheets/{n}.xml"/>"#)
    });
    let mut parts = vec![
        (
            "_rels/.rels".into(),
            format!(
                r#"<Relationships><Relationship Id="r" Type="{LINK}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml".into(),
            format!(
                r#"<workbook xmlns:r="{LINK}">{properties}<sheets>{names}</sheets></workbook>"#
            ),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        (
            "xl/styles.xml".into(),
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#
                .into(),
        ),
        ("xl/sharedStrings.xml".into(), "<sst><si><t>Côté,\nZoë</t></si></sst>".into()),
    ];
    for (n, rows) in (1..).zip(sheets) {
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{n}.xml"), sheet));
    }
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const LINK: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn text(at: &str, text: &str) -> String {
    format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn list(rating: &str, born: u32) -> String {
    let header = [("B3", "Name"), ("C3", "Rating"), ("E3", "Id"), ("F3", "Born")];
    format!(
        r#"<row>{}</row><row>{}</row><row><c r="B4" t="s"><v>0</v></c><c r="C4"><f>X1</f><v>{rating}</v></c>
        <c r="E4"><v>1.2345678901E10</v></c><c r="F4" s="1"><v>{born}</v></c><c r="XFD4" s="1"/></row>"#,
        text("A1", "Spring open"),
        header.map(|(at, heading)| text(at, heading)).concat(),
    )
}

#[test]
fn a_workbook_reads_as_its_csv() {
    let csv = "Name,Rating,Id,Born\n\"Côté, Zoë\",1420,12345678901,2012-03-21\n";
    let expected = Entries::read(csv.as_bytes()).unwrap();
    for (properties, born) in [("", 40989), (r#"<workbookPr date1904="1"/>"#, 39527)] {
        let bytes = workbook(properties, &[&list("1419.9999999999998", born)]);
        assert_eq!(Entries::read(&bytes).unwrap(), expected);
    }
}

#[test]
fn the_first_sheet_with_names_is_read_and_others_are_named() {
    let notes = format!("<row>{}</row>", text("A1", "How to enter"));
    let read =
        Entries::read(&workbook("", &[&notes, &list("1", 40989), &list("2", 40989)])).unwrap();
    assert_eq!(read.players()[0].rating, Some(1));
    assert!(read.warnings()[0].to_string().contains(r#"only the sheet "S2" is read, though "S3""#));
}

#[test]
fn a_fault_has_its_row_and_column() {
    let fault = |rows: &str| Entries::read(&workbook("", &[rows])).unwrap_err().to_string();
    assert!(fault(&list("14.5", 40989)).starts_with("line 4, column 3: \"14.5\" is not a rating"));
    let far = format!("{}<row>{}</row>", list("1", 40989), text("XFD1048576", "x"));
    assert!(fault(&far).starts_with("line 1048576, column 16384: this cell lies beyond the limit"));
}

#[test]
fn what_unpacks_past_the_limit_is_refused() {
    let mut limits = Limits::default();
    limits.bytes = 20_000;
    let bytes = workbook("", &[&(list("1", 40989) + &" ".repeat(100_000))]);
    assert!(bytes.len() < limits.bytes && Entries::read(&bytes).is_ok());
    let fault = Entries::read_with_limits(&bytes, &limits).unwrap_err().to_string();
    assert!(fault.contains("unpacked, is larger than the limit of 20000"), "{fault}");
    assert!(Entries::read(&bytes[..bytes.len() / 2]).unwrap_err().to_string().contains("workbook"));
}
