//! A link to the page that another device can open, and its QR code.

use axum::http::Uri;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};

use crate::server::Hosts;
use crate::server::origin::is_this_computer;
use crate::server::reply::Refusal;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WantedLink {
    /// The page's address, as the client has it, and what is to follow its `#`.
    page: String,
    hash: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    page: String,
    link: String,
    /// No other device can open it.
    is_local: bool,
    /// The QR code's rows, with `1` for a dark square.
    rows: Vec<String>,
}

impl Invitation {
    pub fn of(WantedLink { page, hash }: WantedLink, hosts: &Hosts) -> Result<Self, Refusal> {
        let address: Uri = page.parse().map_err(|_| Refusal::Malformed)?;
        let is_here = address.host().is_some_and(is_this_computer);
        let on_the_network = hosts.lan_page.clone().filter(|_| is_here);
        let is_local = is_here && on_the_network.is_none();
        let page = on_the_network.unwrap_or(page);
        let link = format!("{page}#{hash}");
        let code = QrCode::new(&link).map_err(|_| Refusal::Malformed)?;
        let row = |row: &[Color]| row.iter().map(|square| square.select('1', '0')).collect();
        let rows = code.to_colors().chunks(code.width()).map(row).collect();
        Ok(Self { page, link, is_local, rows })
    }
}
