//! The page, its one function, and shared tables, over HTTP.

mod assets;
mod classroom;
mod connections;
mod origin;
mod reply;
mod routes;
mod solving;
mod tables;
mod upload;

use std::path::PathBuf;
use std::sync::Arc;

pub use origin::Hosts;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use self::solving::Solvers;
use self::tables::Tables;

struct Server {
    hosts: Hosts,
    large_uploads: Arc<Semaphore>,
    solvers: Arc<Solvers>,
    tables: Arc<Tables>,
}

/// Answers requests until the process ends. Shared tables are kept in `folder`.
pub async fn serve(listener: TcpListener, hosts: Hosts, folder: PathBuf) -> ! {
    let server = Server {
        hosts,
        large_uploads: Semaphore::new(upload::MOST_LARGE).into(),
        solvers: Solvers::new(),
        tables: Tables::new(folder),
    };
    tokio::spawn(server.tables.clone().keep_clearing());
    connections::accept_all(listener, routes::app(server.into())).await
}
