macro_rules! with_wall {
    ($($name:ident: $wall:literal),+) => {$(
        sashite::game! {
            #[game(shape = [3, 3], notation = plain, wall = $wall)]
            mod $name {
                pub enum Kind {
                    #[piece("S")]
                    Stone,
                }
            }
        }
    )+};
}

with_wall!(slash: "/", bracket: "[", tilde: "~", semicolon: ";", question: "?");

fn main() {}
