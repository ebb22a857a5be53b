mod links;
mod playing;
