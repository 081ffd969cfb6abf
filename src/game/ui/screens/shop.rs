//! The shop, which is a dialog over the world map.

use super::record::draw_with_icon;
use crate::base::vec2;
use crate::content::model::progress::{Progress, Purchase};
use crate::content::model::shop::ShopItem;
use crate::content::model::sound::Effect;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::toolkit::{KeyHint, List, ListEvent, ListRow, RectParts, Ui, colors};

const WIDTH: f32 = 250.0;
const ROW_HEIGHT: f32 = 15.0;
const MAX_VISIBLE_ROWS: usize = 6;
const TEXT_HEIGHT: f32 = 3.0 * LINE_HEIGHT;

/// What the player wants.
pub(crate) enum ShopRequest {
    /// To own the item with this title, in use or put away.
    Own(String, Purchase),
    /// To leave the shop.
    Back,
}

/// The shop.
pub(crate) struct ShopScreen {
    items: Vec<ShopItem>,
    list: List,
}

impl ShopScreen {
    /// A shop with these items on show.
    pub(crate) fn new(items: Vec<ShopItem>) -> Self {
        let list = List::default();
        Self { items, list }
    }

    /// Shows the shop to a player who has `purse` coins to spend.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        progress: &Progress,
        purse: u32,
    ) -> Option<ShopRequest> {
        let owned = |item: &ShopItem| progress.purchases.get(&item.title).copied();
        let action = match self.items.get(self.list.selected).and_then(owned) {
            None => "Buy",
            Some(purchase) if purchase.is_in_use => "Put away",
            Some(_) => "Use",
        };
        ui.hints(&[KeyHint::accept(action), KeyHint::back("Back")]);
        let list_height = self.items.len().min(MAX_VISIBLE_ROWS) as f32 * ROW_HEIGHT;
        let content = ui.dialog("Shop", vec2(WIDTH, list_height + 6.0 + TEXT_HEIGHT));
        let purse_at = vec2(content.right() - 4.0, content.y - 17.0);
        draw_with_icon(ui, "coin", purse, purse_at, colors::TEXT);

        let items = &self.items;
        let list_area = content.top_part(list_height);
        let event = self
            .list
            .show(ui, list_area, items.len(), ROW_HEIGHT, |ui, row| {
                let item = &items[row.index];
                draw_row(ui, item, owned(item), purse, row);
            });
        let selected = items.get(self.list.selected);
        let text = selected.map_or("Nothing is for sale yet.", |item| &item.text);
        let text_area = content.bottom_part(TEXT_HEIGHT);
        ui.text_wrapped(
            text,
            text_area.min() + vec2(4.0, 0.0),
            text_area.w - 8.0,
            colors::COOL,
        );

        match selected {
            Some(item) if event.is_some_and(ListEvent::is_choice) => {
                choose(ui, item, owned(item), purse)
            }
            _ => ui.back().then_some(ShopRequest::Back),
        }
    }
}

/// Buys an item, or puts one that is owned away or to use.
fn choose(
    ui: &mut Ui,
    item: &ShopItem,
    owned: Option<Purchase>,
    purse: u32,
) -> Option<ShopRequest> {
    let mut purchase = match owned {
        Some(purchase) => {
            ui.sound(Effect::MenuAccept);
            purchase
        }
        None if item.price <= purse => {
            ui.sound(Effect::Bell);
            Purchase {
                price: item.price,
                is_in_use: false,
            }
        }
        None => {
            ui.sound(Effect::MenuBack);
            return None;
        }
    };
    purchase.is_in_use = !purchase.is_in_use;
    Some(ShopRequest::Own(item.title.clone(), purchase))
}

fn draw_row(ui: &mut Ui, item: &ShopItem, owned: Option<Purchase>, purse: u32, row: ListRow) {
    let top = ui.text_top(row.area);
    let right = vec2(row.area.right() - 4.0, top);
    let width = match owned {
        Some(purchase) if purchase.is_in_use => {
            draw_with_icon(ui, "check", "In use", right, row.text_color(colors::GOOD))
        }
        Some(_) => ui.text_right("Put away", right, row.detail_color(colors::DIM)),
        None if item.price <= purse => draw_with_icon(
            ui,
            "coin",
            item.price,
            right,
            row.text_color(colors::ACCENT),
        ),
        None => {
            let price = format_args!("{} ({} short)", item.price, item.price - purse);
            draw_with_icon(ui, "coin", price, right, row.detail_color(colors::DIM))
        }
    };
    let at = vec2(row.area.x + 4.0, top);
    ui.text_fitted(
        &item.title,
        at,
        row.area.w - width - 12.0,
        row.text_color(colors::TEXT),
    );
}
