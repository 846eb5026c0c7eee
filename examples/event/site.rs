//! The `site` command: brings a folder of pages up to date, and touches nothing else in it.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use chess_tools::{Failure, Reply, update};
use swiss::report::SitePage;

/// What a folder holds under some name.
enum Found {
    Nothing,
    Page(Vec<u8>),
    Other,
}

/// Writes the pages, unless that would replace somebody's file, and removes earlier pages that are
/// not among them.
pub(crate) fn write(pages: &[SitePage], folder: &Path, output: &mut Reply) -> Result<(), Failure> {
    let mut changed = Vec::new();
    for page in pages {
        let path = folder.join(page.file_name());
        match find(folder, page.file_name()).map_err(at(&path))? {
            Found::Page(old) if old == page.html().as_bytes() => {}
            Found::Nothing | Found::Page(_) => changed.push((path, page)),
            Found::Other => {
                let why = "`site` did not write this, or it was edited since; \
                           move it away, or choose another folder";
                return Err(Failure::in_file(path.display(), why));
            }
        }
    }
    fs::create_dir_all(folder).map_err(at(folder))?;
    // The index comes last, so that it never leads to a page that is not there yet.
    for (path, page) in changed.iter().rev() {
        update(path, |out| Ok(out.write_all(page.html().as_bytes())?))?;
    }
    let removed = remove_stale(pages, folder).map_err(at(folder))?;

    let index = folder.join(pages[0].file_name());
    let (all, written, gone) = (pages.len(), changed.len(), removed.len());
    output.say(format_args!("{}: {all} pages; {written} written, {gone} removed", index.display()));
    output.put("pages", &pages.iter().map(SitePage::file_name).collect::<Vec<_>>());
    output.put("removed", &removed);
    Ok(())
}

fn remove_stale(pages: &[SitePage], folder: &Path) -> io::Result<Vec<String>> {
    let current: HashSet<_> = pages.iter().map(SitePage::file_name).collect();
    let mut stale = Vec::new();
    for entry in fs::read_dir(folder)? {
        if let Ok(name) = entry?.file_name().into_string()
            && name.ends_with(".html")
            && !current.contains(name.as_str())
            && let Ok(Found::Page(_)) = find(folder, &name)
        {
            stale.push(name);
        }
    }
    stale.sort();
    stale.iter().try_for_each(|name| fs::remove_file(folder.join(name)))?;
    Ok(stale)
}

fn find(folder: &Path, name: &str) -> io::Result<Found> {
    let path = folder.join(name);
    match fs::symlink_metadata(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Found::Nothing),
        Ok(found) if !found.is_file() => Ok(Found::Other),
        _ => fs::read(path).map(|bytes| match SitePage::is_generated(name, &bytes) {
            true => Found::Page(bytes),
            false => Found::Other,
        }),
    }
}

fn at(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::in_file(path.display(), error)
}
