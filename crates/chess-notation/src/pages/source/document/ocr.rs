//! The adapters for hOCR and ALTO, which give each word of a scan with its box.

use super::boxes::{self, Word};
use super::draft::Draft;
use super::tags::{self, Node, Tag};
use super::{Bounds, Refusal};

pub(super) fn read_hocr(draft: &mut Draft<'_>) {
    let (source, mut words) = (draft.source, Vec::<Word>::new());
    // For each element that is open in a word, whether its text is the word's and not a rival.
    let (mut open, mut line) = (Vec::new(), 0);
    tags::html(source, 0..source.len(), |node| match node {
        Node::Open(tag) if !open.is_empty() => {
            let is_rival = tag.name == "del"
                || tag.lists("class", "ocrx_cinfo") && !tag.get("title").contains("x_bboxes");
            open.push(!is_rival && open.last() == Some(&true));
        }
        Node::Open(tag) if tag.lists("class", "ocrx_word") => {
            let [left, top, right, bottom] = hocr_box(&tag).unwrap_or_default();
            words.push(Word { left, top, right, bottom, line, text: Vec::new() });
            open.push(true);
        }
        Node::Open(tag) if tag.lists("class", "ocr_page") => {
            boxes::set_page(draft, std::mem::take(&mut words));
        }
        Node::Open(_) => line += 1,
        Node::Close(_) => _ = open.pop(),
        Node::Text(span) => {
            let text = source[span.clone()].trim_start();
            let start = span.end - text.len();
            if let (Some(true), Some(word), false) =
                (open.last(), words.last_mut(), text.is_empty())
            {
                word.text.push(start..start + text.trim_end().len());
            }
        }
    });
    boxes::set_page(draft, words);
}

fn hocr_box(tag: &Tag) -> Option<[f32; 4]> {
    let edges = tag.get("title").split(';').find_map(|it| it.trim().strip_prefix("bbox"))?;
    edges.split_whitespace().map(length).collect::<Vec<_>>().try_into().ok()
}

fn length(text: &str) -> f32 {
    text.parse().ok().filter(|it: &f32| it.abs() < 1e9).unwrap_or(0.0)
}

pub(super) fn read_alto(draft: &mut Draft<'_>, bounds: Bounds) -> Result<(), Refusal> {
    let (source, mut words, mut line) = (draft.source, Vec::new(), 0);
    tags::xml(source, 0..source.len(), bounds.nesting, |node| {
        let Node::Open(tag) = node else { return };
        match tag.local_name() {
            "Page" => boxes::set_page(draft, std::mem::take(&mut words)),
            "TextLine" => line += 1,
            "String" => {
                let [left, top, width, height] =
                    ["HPOS", "VPOS", "WIDTH", "HEIGHT"].map(|it| length(tag.get(it)));
                let text = content(source, &tag).into_iter().collect();
                words.push(Word {
                    left,
                    top,
                    right: left + width,
                    bottom: top + height,
                    line,
                    text,
                });
            }
            _ => {}
        }
    })?;
    boxes::set_page(draft, words);
    Ok(())
}

/// Where the value of the attribute `CONTENT` is.
fn content(source: &str, tag: &Tag) -> Option<std::ops::Range<usize>> {
    let text = &source[tag.span.clone()];
    let is_whole = |it: &(usize, &str)| text[..it.0].ends_with(char::is_whitespace);
    let (at, name) = text.match_indices("CONTENT").find(is_whole)?;
    let quoted = text[at + name.len()..].trim_start().strip_prefix('=')?.trim_start();
    let quote = quoted.chars().next().filter(|it| matches!(it, '"' | '\''))?;
    let start = tag.span.end - quoted.len() + 1;
    Some(start..start + quoted[1..].find(quote)?)
}
