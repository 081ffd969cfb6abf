//! Reads `shop`: what a game sells for coins.

use super::entry::{GameEntry, GameTable};
use super::stops::check_world_names;
use crate::base::Result;
use crate::base::limits::Limit;
use crate::content::model::shop::ShopItem;
use crate::content::model::story::Stop;

const ITEM_KEYS: [&str; 5] = ["title", "text", "price", "grants", "when"];
const NEEDED_KEYS: &str = "an item of the shop needs a title, a price and the flags that it grants";

const ITEMS: Limit = Limit {
    max: 100,
    what: "items in a shop",
};

/// The items, in their order.
pub(super) fn read(game: GameTable, game_keys: &[&str], stops: &[Stop]) -> Result<Vec<ShopItem>> {
    let entries = game.limited_items("shop", ITEMS)?;
    let mut items: Vec<ShopItem> = Vec::new();
    for entry in entries {
        let item = read_item(entry, game_keys, stops)?;
        if items.iter().any(|other| other.title == item.title) {
            return Err(entry.error("another item has this title, and saves go by the title"));
        }
        items.push(item);
    }
    Ok(items)
}

fn read_item(entry: GameEntry, game_keys: &[&str], stops: &[Stop]) -> Result<ShopItem> {
    let table = entry.table().ok_or_else(|| entry.error(NEEDED_KEYS))?;
    table.check_keys(&ITEM_KEYS, game_keys)?;
    let needed = |key| table.get(key).ok_or_else(|| entry.error(NEEDED_KEYS));
    let mut item = ShopItem {
        title: needed("title")?.text()?.trim().to_owned(),
        text: table.text_or("text", "")?,
        price: needed("price")?.count()?,
        grants: needed("grants")?.flags()?,
        when: None,
    };
    if let Some(when) = table.get("when") {
        check_world_names(when, stops)?;
        item.when = Some(when.condition()?);
    }
    Ok(item)
}
