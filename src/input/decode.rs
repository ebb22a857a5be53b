//! Bytes to text: UTF-8, or what a byte-order mark says. Nothing is guessed.

use std::borrow::Cow;

use crate::error::{FileFault, InputError, Limit, Location, fail};

pub const MAX_FILE_BYTES: usize = 8 << 20;

/// Every line of the text ends in `\n`, whichever ending it was saved with.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return fail(Limit::FileBytes(MAX_FILE_BYTES));
    }
    let (text, is_malformed) = decode_lossily(bytes);
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    // The zero bytes of UTF-32, or of UTF-16 without its mark, decode well but are no text.
    let is_unreadable = |c: char| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_unreadable)) {
        Some(index) => Err(InputError::new(FileFault::NotUtf8).within(Location::Line(index + 1))),
        None => Ok(text),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_lossily(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, is_malformed)
}

/// The browser decodes a file before it gets here. encoding_rs would add its East Asian tables,
/// some 120 kB, to the page's download.
#[cfg(target_arch = "wasm32")]
fn decode_lossily(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes_of).collect()
    }

    #[test]
    fn utf8_and_marked_utf16_give_the_same_text() {
        for bytes in [
            "Zoë\nA".into(),
            "\u{FEFF}Zoë\rA".into(),
            utf16("\u{FEFF}Zoë\r\nA", u16::to_le_bytes),
            utf16("\u{FEFF}Zoë\r\nA", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "Zoë\nA", "{bytes:?}");
        }
    }

    #[test]
    fn anything_else_is_refused_by_line() {
        let utf32 = "\u{FEFF}A".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        for (bytes, line) in [
            (b"Zo\xC3\xAB\r\ncaf\xE9".to_vec(), 2),
            (b"\r\rMicha\xB3".to_vec(), 3),
            (b"\xEF\xBB\xBFone\ntw\xFFo".to_vec(), 2),
            (b"\xFF\xFEA\0\n\0B".to_vec(), 2),
            (utf16("Ann", u16::to_le_bytes), 1),
            (utf32, 1),
        ] {
            let message = decode(&bytes).unwrap_err().to_string();
            assert!(message.starts_with(&format!("line {line}: ")), "{bytes:?}: {message}");
            assert!(message.contains("save it as UTF-8"), "{message}");
        }
    }
}
