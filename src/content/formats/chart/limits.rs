//! The limits that apply only to charts and their archives.

use crate::base::limits::Limit;

pub(crate) const CHART_BYTES: Limit = Limit {
    max: 32 << 20,
    what: "bytes in a chart file",
};

pub(crate) const LINES: Limit = Limit {
    max: 2_000_000,
    what: "lines",
};

pub(crate) const CHARTS: Limit = Limit {
    max: 1000,
    what: "charts in one file",
};

pub(crate) const LANES: Limit = Limit {
    max: 32,
    what: "lanes",
};

/// Changes of tempo, stops and the like, in one file.
pub(crate) const TIMING_CHANGES: Limit = Limit {
    max: 500_000,
    what: "changes of timing",
};

pub(crate) const ARCHIVE_ENTRIES: Limit = Limit {
    max: 200_000,
    what: "files in one archive",
};

/// A pack may be an archive of `.osz` files, but those hold no more archives.
pub(crate) const ARCHIVE_DEPTH: Limit = Limit {
    max: 2,
    what: "archives inside one another",
};

/// How much may be unpacked from an archive of `archive_bytes` in all. This stops zip bombs.
pub(crate) fn unpacked_bytes(archive_bytes: u64) -> Limit {
    const ALWAYS_ALLOWED: u64 = 64 << 20;
    const MAX_GROWTH: u64 = 20;
    Limit {
        max: ALWAYS_ALLOWED + MAX_GROWTH * archive_bytes,
        what: "bytes unpacked from an archive of this size",
    }
}
