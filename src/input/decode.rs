//! Bytes to text, in whichever encoding an editor chose.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{InputError, fail};

pub const MAX_FILE_BYTES: usize = 8 << 20;

/// Decodes UTF-8, UTF-16 or Windows-1252, and turns every line ending into `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return fail("the input is larger than the limit of 8 MiB");
    }
    if bytes.starts_with(&[0xFF, 0xFE, 0, 0]) || bytes.starts_with(&[0, 0, 0xFE, 0xFF]) {
        return fail("the text is in UTF-32; save it as UTF-8");
    }
    let (encoding, mark_len) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark_len..]);
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    if damaged {
        let line = text.split('\u{FFFD}').next().unwrap_or_default().split('\n').count();
        let cause = format!("the text is not valid {}", encoding.name());
        return Err(InputError::new(cause).within(format_args!("line {line}")));
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Unmarked UTF-16 shows itself by the zero half of each ASCII character.
    let head = &bytes[..bytes.len().min(256)];
    let zeros_from = |start: usize| head.iter().skip(start).step_by(2).filter(|&&b| b == 0).count();
    if zeros_from(1) * 4 > head.len() {
        UTF_16LE
    } else if zeros_from(0) * 4 > head.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let units = || "Zoë\r\nA".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            "Zoë\nA".as_bytes().to_vec(),
            "\u{FEFF}Zoë\rA".as_bytes().to_vec(),
            b"Zo\xEB\r\nA".to_vec(),
            [&[0xFF, 0xFE], &little[..]].concat(),
            [&[0xFE, 0xFF], &big[..]].concat(),
            little,
            big,
        ] {
            assert_eq!(decode(&bytes).unwrap(), "Zoë\nA", "{bytes:?}");
        }
    }

    #[test]
    fn damage_is_placed_by_line() {
        let error = decode(b"\xEF\xBB\xBFone\ntw\xFFo").unwrap_err();
        assert_eq!(error.to_string(), "line 2: the text is not valid UTF-8");
    }
}
