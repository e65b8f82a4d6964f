PRAGMA application_id = 1249207147;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        person INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('BMBQTHCK',1,2,'Spiller Æøå 🃏','Lykke til! <b>');
CREATE TABLE games (
        code TEXT NOT NULL REFERENCES tables,
        game INTEGER NOT NULL,
        updated REAL NOT NULL,
        started INTEGER NOT NULL,
        names TEXT NOT NULL, -- JSON, by seat; empty at a private table
        score TEXT NOT NULL, -- JSON, by side
        winner INTEGER,
        PRIMARY KEY (code, game)
    ) WITHOUT ROWID;
INSERT INTO "games" VALUES('BMBQTHCK',1,1.79823350216400146481e+09,1,'["Player 0", "Spiller \u00c6\u00f8\u00e5 \ud83c\udccf", "Player 2", "Player 3"]','[1, 0]',0);
INSERT INTO "games" VALUES('BMBQTHCK',2,1.79823350227001738542e+09,1,'["Player 0", "Spiller \u00c6\u00f8\u00e5 \ud83c\udccf", "Player 2", null]','[0, 0]',NULL);
INSERT INTO "games" VALUES('DQZKLQTZ',1,1.79823350134790444377e+09,1,'[]','[7, 8]',NULL);
INSERT INTO "games" VALUES('GFGCCKRP',1,1.79823350122691369055e+09,1,'[]','[0, 3]',1);
INSERT INTO "games" VALUES('MJHTCFCD',1,1.7982335012721967697e+09,1,'[]','[25, 25, 25, 25]',NULL);
CREATE TABLE players (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        owner TEXT NOT NULL,
        seat INTEGER NOT NULL, -- the last that they had in this game
        seated INTEGER NOT NULL, -- they have it still
        throughout INTEGER NOT NULL, -- they have had it from the start
        PRIMARY KEY (code, game, owner),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
INSERT INTO "players" VALUES('BMBQTHCK',1,'0410020a615a24d2ecb5a734b9f24cda4ecf1fd8e08b6f3950e997c0ea6f339e',1,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',1,'7ce83eeb3d3de439dc9c33c2ca7f080e6d3c2491d83f94655e0ebd11ca3a5a1d',2,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',1,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',1,'93cfccb5e1f91ddb2897b6996fd0996ff1fb2474aee43ed02b859be989138d62',3,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',2,'0410020a615a24d2ecb5a734b9f24cda4ecf1fd8e08b6f3950e997c0ea6f339e',1,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',2,'7ce83eeb3d3de439dc9c33c2ca7f080e6d3c2491d83f94655e0ebd11ca3a5a1d',2,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',2,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1);
INSERT INTO "players" VALUES('BMBQTHCK',2,'93cfccb5e1f91ddb2897b6996fd0996ff1fb2474aee43ed02b859be989138d62',3,0,0);
INSERT INTO "players" VALUES('GFGCCKRP',1,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1);
INSERT INTO "players" VALUES('MJHTCFCD',1,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1);
CREATE TABLE report_cards (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        counts TEXT NOT NULL, -- JSON
        slips TEXT NOT NULL, -- JSON
        PRIMARY KEY (code, game, seat),
        FOREIGN KEY (code, game) REFERENCES games
    );
INSERT INTO "report_cards" VALUES('BMBQTHCK',1,0,'{"deals": 1, "calls": 0, "euchred": 0, "loners": 0, "lone_marches": 0, "decisions": 0, "cost": 0, "blunder": 0, "mistake": 0, "inaccuracy": 0}','[]');
INSERT INTO "report_cards" VALUES('GFGCCKRP',1,0,'{"deals": 2, "calls": 0, "euchred": 0, "loners": 0, "lone_marches": 0, "decisions": 10, "cost": 0.10939, "blunder": 0, "mistake": 1, "inaccuracy": 1}','[{"position": {"rules": {"preset": "standard", "target": 2, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 1, "score": [0, 0], "hand": ["JS", "9S", "JH", "AC", "JC"], "upcard": "TC", "history": [[2, "pass"], [3, "pass"]], "legal": ["pass", "call C", "call C alone"]}, "played": "pass", "cost": 0.01686}, {"position": {"rules": {"preset": "standard", "target": 2, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 1, "score": [0, 0], "hand": ["9S", "AC", "JC"], "upcard": "TC", "history": [[2, "pass"], [3, "pass"], [0, "pass"], [1, "pass"], [2, "pass"], [3, "call D"], [2, "play AS"], [3, "play 9D"], [0, "play JS"], [1, "play TS"], [3, "play QH"], [0, "play JH"], [1, "play TH"], [2, "play 9H"]], "legal": ["play 9S", "play AC", "play JC"]}, "played": "play 9S", "cost": 0.06382}]');
CREATE TABLE steps (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        step TEXT NOT NULL, -- JSON, as steps.py writes it
        PRIMARY KEY (code, game, version),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('BMBQTHCK',1,1,'{"dealer": 0, "hands": [["KC", "TS", "QC", "9C", "JK"], ["TH", "TD", "JC", "QD", "AD"], ["QS", "9D", "KH", "AS", "TC"], ["KD", "JD", "JS", "9S", "AH"]], "kitty": ["QH", "AC", "9H", "KS", "JH"], "proof": {"commitment": "2fb8bf0566d628c94ae3f5e998283cf79ebdd261ae3774e262e94e898fbceb31", "seed": "e16b2a7a806cbfdecfedcfe600d07c7febbae25b498015408a1fbea5b3467b2d", "salts": ["9af8ea1a515fc2b08324fc347621f7e6", "1bb844ecc02c47be00fc7dd2dcebf77e", "6b07b288ef641068903f10dcfc817511", "e49830bfb09e3cde336b7c6d55e33a30"]}}');
INSERT INTO "steps" VALUES('BMBQTHCK',1,2,'"pass"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,3,'"call H alone"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,4,'"pass"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,5,'"defend alone"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,6,'"pass"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,7,'"play 9S"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,8,'"play QS"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,9,'"play TC"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,10,'"play KD"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,11,'"play KH"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,12,'"play JD"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,13,'"play JS"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,14,'"play AS"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,15,'"play 9D"');
INSERT INTO "steps" VALUES('BMBQTHCK',1,16,'"play AH"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,17,'{"dealer": 0, "hands": [["JK", "9D", "AS", "TH", "9S"], ["AH", "KC", "TC", "JH", "AC"], ["QD", "9C", "AD", "KD", "QH"], ["JD", "QS", "JS", "TS", "KS"]], "kitty": ["KH", "9H", "JC", "QC", "TD"], "proof": {"commitment": "84874f9366cdca0a72e8b6513880d2ee3afbf2dad6036f7a7d9e4d96933141a4", "seed": "67f2edfb190d4e89f16c2b1046cd71f6cb6ae163fe9a25a48d56cd66c2607296", "salts": ["4e1fe261e2348a787c70714f43abdf58", "12fdd7c29e8b37e282a2d2ca6780f1ef", "5402ec1f052974fcb62ad2916b6def54", "f6f1f3890bb6a6c651b45b33cb79d61d"]}}');
INSERT INTO "steps" VALUES('BMBQTHCK',2,18,'"call H alone"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,19,'"discard JK"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,20,'"discard TC"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,21,'"give JS"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,22,'"defend alone"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,23,'"discard QD"');
INSERT INTO "steps" VALUES('BMBQTHCK',2,24,'"give TH"');
INSERT INTO "steps" VALUES('DQZKLQTZ',1,1,'{"dealer": 3, "hands": [["AS", "KS", "QS", "JS", "TS"], ["9S", "AH", "KH", "QH", "JH"], ["TH", "9H", "AD", "KD", "QD"], ["JD", "TD", "9D", "AC", "KC"]], "kitty": ["QC", "JC", "TC", "9C"], "score": [7, 8], "actions": ["pass", "pass", "pass", "call C", "discard 9D", "play AS", "play 9S"]}');
INSERT INTO "steps" VALUES('GFGCCKRP',1,1,'{"dealer": 1, "hands": [["JH", "JC", "9S", "AC", "JS"], ["TH", "JD", "QS", "TS", "KD"], ["AD", "KH", "9C", "AS", "9H"], ["QH", "KC", "TD", "QD", "9D"]], "kitty": ["TC", "AH", "QC", "KS"], "proof": {"commitment": "9e46c2baa402076cbacd291b173be0cabce08ab7966c58f7a6016238e75c0303", "seed": "6a48ac3157f3800c09bbbc447dd0bedbc85fdf0881338a4f414b1f8ce6609dee", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('GFGCCKRP',1,2,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,3,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,4,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,5,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,6,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,7,'"call D"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,8,'"play AS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,9,'"play 9D"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,10,'2');
INSERT INTO "steps" VALUES('GFGCCKRP',1,11,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,12,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,13,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,14,'"call D"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,15,'"play AS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,16,'"play 9D"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,17,'"play JS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,18,'"play TS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,19,'"play QH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,20,'"play JH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,21,'"play TH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,22,'"play 9H"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,23,'"play 9S"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,24,'"play QS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,25,'"play AD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,26,'"play KC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,27,'"play 9C"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,28,'"play TD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,29,'"play AC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,30,'"play KD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,31,'"play JD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,32,'"play KH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,33,'"play QD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,34,'"play JC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,35,'{"dealer": 2, "hands": [["KH", "9D", "9C", "KC", "QC"], ["9S", "JC", "QH", "AD", "TS"], ["QS", "TC", "JD", "AH", "TH"], ["AC", "AS", "KD", "KS", "JH"]], "kitty": ["JS", "TD", "QD", "9H"], "proof": {"commitment": "eaedea896cfd9ab5ea824d1f3367cf0813b3471516a41dea0faccd956f5a16a7", "seed": "fc269e1dc5813fd11dca67c3f1b9764c633336be45cb45f22c49e267a6feb275", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('GFGCCKRP',1,36,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,37,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,38,'"pass"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,39,'"call S"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,40,'"discard TC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,41,'"play AC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,42,'"play KC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,43,'"play QH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,44,'"play QS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,45,'"play JS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,46,'"play KS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,47,'"play KH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,48,'"play 9S"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,49,'"play AH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,50,'"play JH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,51,'"play QC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,52,'"play TS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,53,'"play JC"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,54,'"play JD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,55,'"play AS"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,56,'"play 9C"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,57,'"play AD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,58,'"play TH"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,59,'"play KD"');
INSERT INTO "steps" VALUES('GFGCCKRP',1,60,'"play 9D"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,1,'{"dealer": 0, "hands": [["AH", "KD", "KH", "9C", "TC"], ["TH", "JK", "9S", "JD", "JH"], ["JS", "AC", "QH", "9D", "JC"], ["KC", "TD", "QC", "9H", "TS"]], "kitty": ["QD", "AS", "AD", "KS", "QS"], "proof": {"commitment": "02833b0376c7f27362f99798bd4b878d5c10d1ac41aabd9bca09680394d0360b", "seed": "61c10cd5d4c821148d6d95739afbed318d27fac8ecacf0e850f012c14278a82c", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('MJHTCFCD',1,2,'"pass"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,3,'"pass"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,4,'"pass"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,5,'"pass"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,6,'"call H"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,7,'"drop"');
INSERT INTO "steps" VALUES('MJHTCFCD',1,8,'"drop"');
CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        rules TEXT NOT NULL, -- JSON, with every option spelled out
        seed TEXT, -- too large for an INTEGER
        secret TEXT NOT NULL,
        room TEXT NOT NULL -- JSON, with the fields of Room
    );
INSERT INTO "tables" VALUES('GFGCCKRP','{"preset": "standard", "target": 2, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'f7d5ca22727d289cf32c1bbe8f2f54647f1c8dc9af936909bc48d2fe4694276d','{"levels": ["club", "club", "club", "club"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "", "seat": 0, "covered": false, "wants": null}], "founder": 1, "private": true, "chat": false, "timer": 0, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 1, "removed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0]], "last_deal": null}');
INSERT INTO "tables" VALUES('MJHTCFCD','{"preset": "buck", "target": 25, "deck": 24, "joker": true}',NULL,'05f8f056cd8ed8bb5770a38018ee28b460a0ea7f982acfa5331d6a67798e1b7c','{"levels": ["club", "club", "club", "club"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "", "seat": 0, "covered": false, "wants": null}], "founder": 1, "private": true, "chat": false, "timer": 0, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 1, "removed": [], "glimpses": [], "tally": [0, 0, 0, 0], "line_up": [[1, 0]], "last_deal": null}');
INSERT INTO "tables" VALUES('DQZKLQTZ','{"preset": "standard", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'6cccd3ec21f40a24e4c36083d828c2e51dcd9be4328dc067401bc30a102647bf','{"levels": ["master", "master", "master", "master"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "", "seat": 2, "covered": false, "wants": null}], "founder": 1, "private": true, "chat": false, "timer": 0, "locked": false, "hints": false, "practice": "spot", "set_up": 7, "last_id": 1, "removed": [], "glimpses": [], "tally": [], "line_up": [], "last_deal": null}');
INSERT INTO "tables" VALUES('BMBQTHCK','{"preset": "railroad", "target": 1, "deck": 24, "joker": true, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "against-loner", "partners_best": true, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'9c0d1a0d85cffaddefd672274ff569781880a2e4ccc29b801c3259d8d5703ec6','{"levels": ["club", "club", "club", "master:200"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "Player 0", "seat": 0, "covered": false, "wants": null}, {"id": 2, "owner": "0410020a615a24d2ecb5a734b9f24cda4ecf1fd8e08b6f3950e997c0ea6f339e", "name": "Spiller \u00c6\u00f8\u00e5 \ud83c\udccf", "seat": 1, "covered": false, "wants": null}, {"id": 3, "owner": "7ce83eeb3d3de439dc9c33c2ca7f080e6d3c2491d83f94655e0ebd11ca3a5a1d", "name": "Player 2", "seat": 2, "covered": false, "wants": null}], "founder": 1, "private": false, "chat": true, "timer": 600, "locked": true, "hints": true, "practice": null, "set_up": 0, "last_id": 4, "removed": [], "glimpses": [["2.1", "93cfccb5e1f91ddb2897b6996fd0996ff1fb2474aee43ed02b859be989138d62", 3]], "tally": [1, 0], "line_up": [[1, 0], [2, 1], [3, 0], [4, 1]], "last_deal": null}');
CREATE INDEX players_by_owner ON players (owner);
COMMIT;
