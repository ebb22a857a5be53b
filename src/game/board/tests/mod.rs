mod maps;
pub mod walking;
