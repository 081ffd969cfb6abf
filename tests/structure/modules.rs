//! Reads `src/` and works out which file imports from which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Ident, ItemMod, ItemUse, UseTree, Visibility};

/// A module's path from the crate's root, such as `["engine", "actor"]`.
type ModulePath = Vec<String>;

/// What one file says, without its tests.
#[derive(Default)]
pub struct Module {
    /// The path behind each name that a `use` brings in.
    uses: BTreeMap<String, Vec<String>>,
    /// Every path that it imports or writes out. Passing a name on with `pub use` is neither.
    pub paths: Vec<Vec<String>>,
    /// The types and traits that it declares.
    pub types: Vec<String>,
}

/// Every module of the library, by its path.
pub struct Modules(pub BTreeMap<ModulePath, Module>);

impl Modules {
    pub fn read() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        modules
    }

    /// For each file, the files that declare what it imports. Names are like `engine/actor/world`.
    pub fn imports(&self) -> BTreeMap<String, BTreeSet<String>> {
        let mut imports = BTreeMap::new();
        for (from, module) in &self.0 {
            let targets = module
                .paths
                .iter()
                .filter_map(|path| self.declaring_module(from, path));
            let others = targets.filter(|to| to != from).map(|to| to.join("/"));
            imports.insert(from.join("/"), others.collect());
        }
        imports
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_str().unwrap();
            let mut path = parent.to_vec();
            match name {
                "main" | "tests" => continue,
                "lib" | "mod" => {}
                _ => path.push(name.to_owned()),
            }
            if file.is_dir() {
                self.read_folder(&file, &path);
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                let mut module = Module::default();
                module.visit_file(&syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap());
                self.0.insert(path, module);
            }
        }
    }

    /// Follows `path` from the module `from`, through re-exports. None if it leads out of the crate.
    fn declaring_module(&self, from: &ModulePath, path: &[String]) -> Option<ModulePath> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], &path[index..=index]].concat();
            if name == "crate" {
                module.clear();
            } else if name == "super" {
                module.pop();
            } else if self.0.contains_key(&child) {
                module = child;
            } else if let Some(used) = self.0[&module].uses.get(name) {
                if used[0] == *name {
                    return None;
                }
                return self.declaring_module(&module, &[used, &path[index + 1..]].concat());
            } else if name != "self" {
                return (index > 0).then_some(module);
            }
        }
        Some(module)
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Vec<String>, is_import: bool) {
        let (name, alias): (&Ident, Option<&Ident>) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_use(&step.tree, path, is_import);
                return;
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(item, path.clone(), is_import);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.paths.push(path);
                return;
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(&rename.rename)),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        if is_import {
            self.paths.push(path.clone());
        }
        let known_as = alias.map_or_else(|| path[path.len() - 1].clone(), Ident::to_string);
        self.uses.insert(known_as, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Struct(item) => self.types.push(item.ident.to_string()),
            syn::Item::Enum(item) => self.types.push(item.ident.to_string()),
            syn::Item::Trait(item) => self.types.push(item.ident.to_string()),
            syn::Item::Type(item) => self.types.push(item.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(
            &item.tree,
            Vec::new(),
            matches!(item.vis, Visibility::Inherited),
        );
    }

    /// `pub(super)` holds a path, but imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<String> = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string())
            .collect();
        // A lone word in lower case is a variable or a function, even if a module has the same name.
        if names.len() > 1 || names[0].starts_with(char::is_uppercase) {
            self.paths.push(names);
        }
        visit::visit_path(self, path);
    }
}
