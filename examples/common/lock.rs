//! One command at a time may change a file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::{Failure, report};

/// The sole right to read a file, change it and save it again. It lasts until it is dropped, or
/// the process ends in any way.
///
/// Saving replaces the file, so what is locked is an empty one beside it, `.NAME.lock`.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits for the lock of the file at `path`, which need not exist.
    pub fn wait_for(path: &Path) -> Result<Self, Failure> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let name = [".".as_ref(), target.file_name().unwrap_or_default(), ".lock".as_ref()];
        let beside = target.with_file_name(OsString::from_iter(name));
        let mut notice = Some(format!("{}: waiting for another command", path.display()));
        Self::take(beside, || notice.take().into_iter().for_each(report))
            .map_err(|error| Failure::in_file(path.display(), error))
    }

    fn take(path: PathBuf, mut before_waiting: impl FnMut()) -> io::Result<Self> {
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => {
                    before_waiting();
                    file.lock()?;
                }
                // A file system without locks is still of use to one command at a time.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
            // The last holder has removed its file, and a newcomer may have locked a new one.
            let held = Handle::from_file(file)?;
            match Handle::from_path(&path) {
                Ok(now) if now == held => return Ok(Self { path, _held: held }),
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that is left behind stops nobody.
        let _ = fs::remove_file(&self.path);
    }
}
