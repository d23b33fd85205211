//! The options that only the `include_` macros take.

use sashite_files::Encoding;
use syn::parse::ParseStream;
use syn::{Error, Result};

use crate::text::{Role, TextArgument};

#[derive(Clone, Copy)]
pub(crate) enum FileKey {
    Plies,
    Column,
    Moves,
    Played,
    Encoding,
}

/// The file options of one call. Each that was not given has its default.
#[derive(Default)]
pub(crate) struct FileOptions {
    pub(crate) plies: bool,
    pub(crate) column: Option<String>,
    pub(crate) moves: String,
    pub(crate) played: String,
    pub(crate) encoding: Option<Encoding>,
}

impl FileOptions {
    /// Reads any value of the option `key`.
    pub(crate) fn read(&mut self, key: FileKey, input: ParseStream<'_>) -> Result<()> {
        let text = || TextArgument::parse(input, Role::Value);
        match key {
            FileKey::Plies => self.plies = true,
            FileKey::Column => self.column = Some(text()?.value),
            FileKey::Moves => self.moves = text()?.value,
            FileKey::Played => self.played = text()?.value,
            FileKey::Encoding => self.encoding = Some(encoding(&text()?)?),
        }
        Ok(())
    }
}

fn encoding(label: &TextArgument) -> Result<Encoding> {
    Encoding::for_label(&label.value).ok_or_else(|| {
        let expected = r#"expected a label such as "latin1", "windows-1251" or "shift_jis""#;
        Error::new(label.span, format!("unknown encoding {:?}, {expected}", label.value))
    })
}
