mod games;
mod movement;
