//! `page::respond` for a WebAssembly host, through one buffer in the module's memory.

use std::cell::RefCell;

use crate::text::language::Language;
use crate::text::{catalogue, page_messages};
use crate::view::to_string;
use crate::work::Supervisor;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Sets the buffer's length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Reads a route and then a body from the buffer, replaces them with the answer, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn respond(route_length: usize) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let (route, body) = buffer.split_at(route_length);
        let supervisor = Supervisor::default();
        let answer = match cfg!(feature = "classroom-module") {
            true => crate::classroom::page::respond(&supervisor, body),
            false => respond_for_games(&supervisor, &String::from_utf8_lossy(route), body),
        };
        *buffer = answer.unwrap_or_else(|refusal| refusal).into_bytes();
        buffer.len()
    })
}

/// Beside the page's own routes, two take Fluent text: the library's messages, and the page's.
fn respond_for_games(supervisor: &Supervisor, route: &str, body: &[u8]) -> Result<String, String> {
    let source = || String::from_utf8_lossy(body);
    match Language::of_route(route) {
        (language, "learn") => {
            language.speak(|| catalogue::learn(&source()));
            Ok(String::new())
        }
        (_, "messages") => Ok(to_string(&page_messages::read(&source()))),
        _ => crate::page::respond(supervisor, route, body),
    }
}
