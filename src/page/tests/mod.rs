mod links;
mod playing;
mod stopping;
