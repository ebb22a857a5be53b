//! `clue league`.

use crate::arena::League;
use crate::arena::report::Results;
use crate::cli::arena::{Arena, ArenaJob, Logs};
use crate::cli::failure::{Failure, Outcome};
use crate::play::Entrant;

/// Play all strategies against all, and show a table or a heat map
#[derive(clap::Args)]
#[command(after_help = "\
Each strategy plays alone at a table of each other one. `clue simulate --help` lists them.

Examples:
  clue league --strategies notepad,logic,focused,bluffer --svg league.svg
  clue league --strategies mine,logic,focused --players 4 --program mine='python3 bot.py'")]
pub struct Args {
    /// From 2 to 16 different strategies
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,C")]
    strategies: Vec<String>,
    /// How many sit at each table
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=12))]
    players: u8,
    #[command(flatten)]
    arena: Arena,
}

pub fn run(args: &Args) -> Outcome {
    if !(2..=League::MOST_ENTRANTS).contains(&args.strategies.len()) {
        let most = League::MOST_ENTRANTS;
        return Err(Failure::Input(format!("a league has from 2 to {most} strategies")));
    }
    let tables = |entrants: Vec<Entrant>| {
        let names: Vec<&str> = entrants.iter().map(Entrant::name).collect();
        match (1..names.len()).find(|&index| names[..index].contains(&names[index])) {
            Some(index) => Err(Failure::Input(format!("--strategies has {} twice", names[index]))),
            None => Ok(League::lineups(&entrants, args.players.into())),
        }
    };
    args.arena.run(&ArenaJob {
        strategies: &args.strategies,
        tables: &tables,
        seed: League::seed_of_table,
        logs: &Logs::default(),
        report: Results::as_league,
    })
}
