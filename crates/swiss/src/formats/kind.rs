/// The two kinds of file that hold a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// The saved form, as JSON.
    Saved,
    /// Anything else can only be a TRF.
    Trf,
}

impl FileKind {
    /// The kind of a file, from its first bytes.
    pub fn of(bytes: &[u8]) -> Self {
        // A byte-order mark, and the other halves of UTF-16, are no visible ASCII.
        match bytes.iter().find(|byte| byte.is_ascii_graphic()) {
            Some(b'{') => Self::Saved,
            _ => Self::Trf,
        }
    }
}
