mod translations;
mod usage;
