//! `page::respond` for a WebAssembly host, through one buffer in the module's memory.

use std::cell::RefCell;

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
            false => crate::page::respond(&supervisor, &String::from_utf8_lossy(route), body),
        };
        *buffer = answer.unwrap_or_else(|refusal| refusal).into_bytes();
        buffer.len()
    })
}
