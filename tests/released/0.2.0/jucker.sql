PRAGMA application_id = 1249207147;
PRAGMA user_version = 7;
BEGIN TRANSACTION;
CREATE TABLE accounts (
        owner TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        face TEXT NOT NULL,
        name_is_fixed INTEGER NOT NULL, -- by the operator
        recovery TEXT NOT NULL UNIQUE, -- the SHA-256 of the recovery code
        created REAL NOT NULL
    );
INSERT INTO "accounts" VALUES('6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','Bø','skier',0,'dc9d1086aee9fabbaab1a9c9018dd5d676c0f33cde1ed6464adb6cf8a0aac624',1.79872788232851600642e+09);
CREATE TABLE aided_turns (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        deal INTEGER NOT NULL,
        actions TEXT NOT NULL, -- those before the turn, with commas between them
        PRIMARY KEY (code, game, deal, actions),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC,play JS');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC,play JS,play TD');
INSERT INTO "aided_turns" VALUES('368EFEC68B55B83B',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC,play JS,play TD,play KS');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC,play JS');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC,play JS,play TD');
INSERT INTO "aided_turns" VALUES('C40DCD93BB146799',1,1,'pass,pass,pass,call S,discard QC,play TC,play JH,play AC,play 9S,play AD,play TS,play JD,play QD,play KC,play QH,play TH,play AS,play AH,play QS,play KH,play JC,play JS,play TD,play KS');
INSERT INTO "aided_turns" VALUES('VMNXRQGR',1,1,'pass,pass');
CREATE TABLE bans (owner TEXT PRIMARY KEY, time REAL NOT NULL, reason TEXT NOT NULL);
INSERT INTO "bans" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.79872788926521158222e+09,'Rude in the chat');
CREATE TABLE blocks (
        id INTEGER PRIMARY KEY,
        owner TEXT NOT NULL,
        other TEXT NOT NULL,
        name TEXT NOT NULL,
        UNIQUE (owner, other)
    );
INSERT INTO "blocks" VALUES(1,'6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','Cy');
CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        person INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL, id TEXT, phrase TEXT,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('LHMVMBRR',1,2,'Bø','Good luck!',NULL,'good_luck');
INSERT INTO "chat" VALUES('LHMVMBRR',2,1,'Åse 🃏','<b>Hei</b>','1',NULL);
INSERT INTO "chat" VALUES('TRWCDGJL',1,1,'Cy','Hurry up',NULL,NULL);
CREATE TABLE daily_grades (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        par INTEGER NOT NULL,
        cost REAL NOT NULL,
        network TEXT,
        PRIMARY KEY (code, game),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
INSERT INTO "daily_grades" VALUES('F26381DA573749DE',1,-1,0.01134,'standard 1d330cdd');
CREATE TABLE daily_tries (
        code TEXT PRIMARY KEY REFERENCES tables,
        owner TEXT NOT NULL,
        day TEXT NOT NULL,
        on_the_day INTEGER NOT NULL,
        started REAL NOT NULL
    );
INSERT INTO "daily_tries" VALUES('F26381DA573749DE','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','2026-03-14',0,1.79872788758637809757e+09);
CREATE TABLE devices (
        device TEXT PRIMARY KEY, -- the SHA-256 of its cookie
        owner TEXT NOT NULL REFERENCES accounts,
        label TEXT NOT NULL,
        created REAL NOT NULL,
        next_recovery TEXT -- replaces the account's once this device shows that it has arrived
    );
INSERT INTO "devices" VALUES('6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','Safari',1.79872788232863879201e+09,NULL);
INSERT INTO "devices" VALUES('0000000000000000000000000000000000000000000000000000000000000000','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','Firefox',1.79872788233044075961e+09,NULL);
CREATE TABLE evening_cards (
        code TEXT NOT NULL REFERENCES evenings,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL, -- the table's
        card TEXT NOT NULL, -- JSON
        PRIMARY KEY (code, round, number)
    );
INSERT INTO "evening_cards" VALUES('ZRSDSRJL',1,1,'{"deals": [], "totals": {"points": [9, 4], "loners": [1, 0, 0, 0]}, "typed": true, "entered_by": null, "confirmed": true, "disputed": false, "rivals": [], "revision": 2, "slots": [], "writer": null, "written_from": 0}');
INSERT INTO "evening_cards" VALUES('ZRSDSRJL',1,2,'{"deals": [], "totals": {"points": [5, 7], "loners": [0, 0, 0, 0]}, "typed": true, "entered_by": null, "confirmed": true, "disputed": false, "rivals": [], "revision": 3, "slots": [], "writer": null, "written_from": 0}');
INSERT INTO "evening_cards" VALUES('ZRSDSRJL',2,1,'{"deals": [{"id": "r4", "contract": [1, false, false, null, [], false], "result": ["march", [0, 2], [0, 5, 0, 0], [1]], "trump": null}], "totals": null, "typed": false, "entered_by": null, "confirmed": false, "disputed": false, "rivals": [], "revision": 5, "slots": [["r4"]], "writer": null, "written_from": 0}');
INSERT INTO "evening_cards" VALUES('LJVPLHDG',1,1,'{"deals": [{"id": "1", "contract": [3, false, false, null, [], false], "result": ["euchred", [2, 0], [1, 0, 2, 2], [0]], "trump": "S"}], "totals": {"points": [2, 0], "loners": [0, 0, 0, 0]}, "typed": false, "entered_by": null, "confirmed": true, "disputed": false, "rivals": [], "revision": 10, "slots": [], "writer": null, "written_from": 0}');
INSERT INTO "evening_cards" VALUES('LJVPLHDG',1,2,'{"deals": [{"id": "1", "contract": [3, false, false, null, [], false], "result": ["euchred", [2, 0], [1, 0, 2, 2], [0]], "trump": "S"}], "totals": {"points": [2, 0], "loners": [0, 0, 0, 0]}, "typed": false, "entered_by": null, "confirmed": true, "disputed": false, "rivals": [], "revision": 11, "slots": [], "writer": null, "written_from": 0}');
CREATE TABLE evening_people (
        code TEXT NOT NULL REFERENCES evenings,
        owner TEXT NOT NULL,
        organiser INTEGER NOT NULL,
        PRIMARY KEY (code, owner)
    ) WITHOUT ROWID;
INSERT INTO "evening_people" VALUES('LJVPLHDG','1111111111111111111111111111111111111111111111111111111111111111',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','2222222222222222222222222222222222222222222222222222222222222222',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','3333333333333333333333333333333333333333333333333333333333333333',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','4444444444444444444444444444444444444444444444444444444444444444',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','5555555555555555555555555555555555555555555555555555555555555555',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','6666666666666666666666666666666666666666666666666666666666666666',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',1);
INSERT INTO "evening_people" VALUES('LJVPLHDG','7777777777777777777777777777777777777777777777777777777777777777',0);
INSERT INTO "evening_people" VALUES('LJVPLHDG','8888888888888888888888888888888888888888888888888888888888888888',0);
INSERT INTO "evening_people" VALUES('ZRSDSRJL','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',1);
CREATE TABLE evening_trail (
        code TEXT NOT NULL REFERENCES evenings,
        revision INTEGER NOT NULL,
        entry TEXT NOT NULL,
        round INTEGER,
        number INTEGER,
        line TEXT NOT NULL, -- JSON
        PRIMARY KEY (code, revision),
        UNIQUE (code, entry)
    );
INSERT INTO "evening_trail" VALUES('ZRSDSRJL',1,'c06a7d070903 r0',NULL,NULL,'{"time": 1798727889.1566014, "name": null, "organiser": 1, "text": ["trail.next", {"round": 1}]}');
INSERT INTO "evening_trail" VALUES('ZRSDSRJL',2,'c06a7d070903 r1',1,1,'{"time": 1798727889.1588686, "name": null, "organiser": 1, "text": ["trail.correct", {"old": ["trail.no_score", {}], "new": ["trail.with_loners", {"points": "9\u20134", "count": 1}], "number": 0}]}');
INSERT INTO "evening_trail" VALUES('ZRSDSRJL',3,'c06a7d070903 r2',1,2,'{"time": 1798727889.1608164, "name": null, "organiser": 1, "text": ["trail.correct", {"old": ["trail.no_score", {}], "new": "5\u20137", "number": 0}]}');
INSERT INTO "evening_trail" VALUES('ZRSDSRJL',4,'c06a7d070903 r3',NULL,NULL,'{"time": 1798727889.162303, "name": null, "organiser": 1, "text": ["trail.next", {"round": 2}]}');
INSERT INTO "evening_trail" VALUES('ZRSDSRJL',5,'c06a7d070903 r4',2,1,'{"time": 1798727889.163993, "name": null, "organiser": 1, "text": ["trail.deal", {"old": ["trail.no_score", {}], "new": "0\u20132", "number": 1}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',1,'3138bb9bc78d r0',NULL,NULL,'{"time": 1798727889.1677818, "name": null, "organiser": null, "text": ["trail.join", {"who": "Ann"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',2,'4f2e8d65483c r1',NULL,NULL,'{"time": 1798727889.1691453, "name": null, "organiser": null, "text": ["trail.join", {"who": "Bob"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',3,'79bd7d7fd684 r2',NULL,NULL,'{"time": 1798727889.1704867, "name": null, "organiser": null, "text": ["trail.join", {"who": "Cy"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',4,'f435f2420b50 r3',NULL,NULL,'{"time": 1798727889.1717756, "name": null, "organiser": null, "text": ["trail.join", {"who": "Di"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',5,'911878b1ff94 r4',NULL,NULL,'{"time": 1798727889.17314, "name": null, "organiser": null, "text": ["trail.join", {"who": "Ed"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',6,'e72bbd4d429a r5',NULL,NULL,'{"time": 1798727889.174471, "name": null, "organiser": null, "text": ["trail.join", {"who": "Flo"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',7,'c0b6304bd6ce r6',NULL,NULL,'{"time": 1798727889.1758528, "name": null, "organiser": null, "text": ["trail.join", {"who": "Gus"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',8,'b6014ac4130b r7',NULL,NULL,'{"time": 1798727889.1772168, "name": null, "organiser": null, "text": ["trail.join", {"who": "Hal"}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',9,'c06a7d070903 r8',NULL,NULL,'{"time": 1798727889.179917, "name": null, "organiser": 1, "text": ["trail.next", {"round": 1}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',10,'39213ddaf319e285',NULL,NULL,'{"time": 1798727889.2503653, "name": null, "organiser": null, "text": ["trail.unlisted", {}]}');
INSERT INTO "evening_trail" VALUES('LJVPLHDG',11,'3e955e311dadb899',NULL,NULL,'{"time": 1798727889.254642, "name": null, "organiser": null, "text": ["trail.finish", {}]}');
CREATE TABLE evenings (
        code TEXT PRIMARY KEY,
        secret TEXT NOT NULL,
        season TEXT NOT NULL,
        created REAL NOT NULL,
        revision INTEGER NOT NULL,
        running INTEGER NOT NULL, -- online, with a round on
        state TEXT NOT NULL -- JSON, as evening_json.py writes it
    );
INSERT INTO "evenings" VALUES('ZRSDSRJL','ee9c560f58b3e7bc0fb8ab54af3cb6d5b7b2a5871116b53bb61aba1388c748b7','ZRSDSRJL',1.79872788912153625485e+09,5,0,'{"name": "Fredag p\u00e5 l\u00e5ven", "format": "progressive", "online": false, "rules": {"preset": "standard", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false, "deals": 8}, "round_count": 3, "minutes": 0, "organisers": ["6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5"], "boards": 0, "key_number": 1, "open": true, "players": [{"id": 1, "name": "Ann", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 2, "name": "Bob", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 3, "name": "Cy", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 4, "name": "Di", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 5, "name": "Ed", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 6, "name": "Flo", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 7, "name": "Gus", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 8, "name": "Hal", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 9, "name": "Ida", "namesake": 1, "carried": false, "owner": null, "present": true, "partner": null, "kept_table": null, "freed_from": null}], "last_id": 9, "rounds": [[[[4, 1, 8, 7], [3, 2, 6, 5]], [9]], [[[1, 2, 4, 3], [9, 7, 5, 8]], [6]]], "upcoming": [[[[1, 5, 2, 7], [8, 4, 9, 6]], [3]]], "seated_for": [1018108423, 1018108423], "admitted": [], "clock_started": 1798727889.16209, "ending": false, "finished": false}');
INSERT INTO "evenings" VALUES('LJVPLHDG','3976f739f0d3e32c45b90421fd92ee8c5e00836292cf8daf6d2328a20841d0dd','LJVPLHDG',1.79872788916519951813e+09,11,0,'{"name": "Online", "format": "duplicate", "online": true, "rules": {"preset": "standard", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "round_count": 1, "minutes": 0, "organisers": ["6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5"], "boards": 1, "key_number": 1, "open": true, "players": [{"id": 1, "name": "Ann", "namesake": 1, "carried": false, "owner": "1111111111111111111111111111111111111111111111111111111111111111", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 2, "name": "Bob", "namesake": 1, "carried": false, "owner": "2222222222222222222222222222222222222222222222222222222222222222", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 3, "name": "Cy", "namesake": 1, "carried": false, "owner": "3333333333333333333333333333333333333333333333333333333333333333", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 4, "name": "Di", "namesake": 1, "carried": false, "owner": "4444444444444444444444444444444444444444444444444444444444444444", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 5, "name": "Ed", "namesake": 1, "carried": false, "owner": "5555555555555555555555555555555555555555555555555555555555555555", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 6, "name": "Flo", "namesake": 1, "carried": false, "owner": "6666666666666666666666666666666666666666666666666666666666666666", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 7, "name": "Gus", "namesake": 1, "carried": false, "owner": "7777777777777777777777777777777777777777777777777777777777777777", "present": true, "partner": null, "kept_table": null, "freed_from": null}, {"id": 8, "name": "Hal", "namesake": 1, "carried": false, "owner": "8888888888888888888888888888888888888888888888888888888888888888", "present": true, "partner": null, "kept_table": null, "freed_from": null}], "last_id": 8, "rounds": [[[[5, 3, 7, 4], [2, 1, 6, 8]], []]], "upcoming": [], "seated_for": [3150428444], "admitted": [1, 2, 3, 4, 5, 6, 7, 8], "clock_started": 1798727889.1793766, "ending": false, "finished": true}');
CREATE TABLE games (
        code TEXT NOT NULL REFERENCES tables,
        game INTEGER NOT NULL,
        updated REAL NOT NULL,
        started INTEGER NOT NULL,
        names TEXT NOT NULL, -- JSON, by seat; empty at a private table
        score TEXT NOT NULL, -- JSON, by side
        winner INTEGER, drawn INTEGER NOT NULL DEFAULT 0, reviewable INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (code, game)
    ) WITHOUT ROWID;
INSERT INTO "games" VALUES('368EFEC68B55B83B',1,1.79872788924881505962e+09,1,'["Ed", "Cy", "Gus", "Di"]','[2, 0]',NULL,0,1);
INSERT INTO "games" VALUES('C40DCD93BB146799',1,1.79872788925337195398e+09,1,'["Bob", "Ann", "Flo", "Hal"]','[2, 0]',NULL,0,1);
INSERT INTO "games" VALUES('F26381DA573749DE',1,1.79872788803916335105e+09,1,'[]','[0, 1]',NULL,0,1);
INSERT INTO "games" VALUES('LHMVMBRR',1,1.79872788758476948737e+09,1,'["\u00c5se \ud83c\udccf", "B\u00f8"]','[2, 0]',NULL,0,1);
INSERT INTO "games" VALUES('PKZVMTNZ',1,1.79872788755381393427e+09,1,'[]','[3, 3]',NULL,0,1);
INSERT INTO "games" VALUES('TRWCDGJL',1,1.79872788263101601605e+09,1,'["Cy", "B\u00f8", "Ed", "Di"]','[2, 0]',0,0,1);
INSERT INTO "games" VALUES('VMNXRQGR',1,1.7987278850818870068e+09,1,'[]','[2, 3]',1,0,1);
CREATE TABLE latest_matches (owner TEXT PRIMARY KEY, code TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "latest_matches" VALUES('6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','TRWCDGJL');
INSERT INTO "latest_matches" VALUES('dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd','TRWCDGJL');
INSERT INTO "latest_matches" VALUES('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee','TRWCDGJL');
INSERT INTO "latest_matches" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','TRWCDGJL');
CREATE TABLE passkeys (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL REFERENCES accounts,
        public_key TEXT NOT NULL,
        sign_count INTEGER NOT NULL,
        label TEXT NOT NULL,
        created REAL NOT NULL
    );
INSERT INTO "passkeys" VALUES('a2V5','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','cHVibGlj',3,'Safari',1.79872788233099699015e+09);
CREATE TABLE players (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        owner TEXT NOT NULL,
        seat INTEGER NOT NULL, -- the last that they had in this game
        seated INTEGER NOT NULL, -- they have it still
        throughout INTEGER NOT NULL, updated REAL, -- they have had it from the start
        PRIMARY KEY (code, game, owner),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
INSERT INTO "players" VALUES('LHMVMBRR',1,'6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',1,1,1,1.79872788758476948737e+09);
INSERT INTO "players" VALUES('LHMVMBRR',1,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1,1.79872788758476948737e+09);
INSERT INTO "players" VALUES('PKZVMTNZ',1,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1,1.79872788755381393427e+09);
INSERT INTO "players" VALUES('TRWCDGJL',1,'6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',1,1,1,1.79872788263101601605e+09);
INSERT INTO "players" VALUES('TRWCDGJL',1,'dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd',3,1,1,1.79872788263101601605e+09);
INSERT INTO "players" VALUES('TRWCDGJL',1,'eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee',2,1,1,1.79872788263101601605e+09);
INSERT INTO "players" VALUES('TRWCDGJL',1,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',0,1,1,1.79872788263101601605e+09);
INSERT INTO "players" VALUES('VMNXRQGR',1,'80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0,1,1,1.7987278850818870068e+09);
CREATE TABLE rated_games (
        owner TEXT NOT NULL,
        code TEXT NOT NULL,
        time REAL NOT NULL,
        outcome TEXT NOT NULL,
        mu REAL NOT NULL, -- afterwards
        change REAL NOT NULL,
        PRIMARY KEY (owner, code)
    ) WITHOUT ROWID;
INSERT INTO "rated_games" VALUES('6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','TRWCDGJL',1.79872788263850879666e+09,'lost',1.48314182133426902508e+03,-1.68581786657309748989e+01);
INSERT INTO "rated_games" VALUES('dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd','TRWCDGJL',1.7987278826387546062e+09,'lost',1.48314182133426902508e+03,-1.68581786657309748989e+01);
INSERT INTO "rated_games" VALUES('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee','TRWCDGJL',1.79872788263865542417e+09,'won',1.51685817866573097491e+03,1.68581786657309748989e+01);
INSERT INTO "rated_games" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','TRWCDGJL',1.79872788263825273509e+09,'won',1.51685817866573097491e+03,1.68581786657309748989e+01);
CREATE TABLE ratings (
        owner TEXT PRIMARY KEY,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        games INTEGER NOT NULL
    );
INSERT INTO "ratings" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.51685817866573097491e+03,1.19566336464643143246e+02,1);
INSERT INTO "ratings" VALUES('6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',1.48314182133426902508e+03,1.19566336464643143246e+02,1);
INSERT INTO "ratings" VALUES('eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee',1.51685817866573097491e+03,1.19566336464643143246e+02,1);
INSERT INTO "ratings" VALUES('dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd',1.48314182133426902508e+03,1.19566336464643143246e+02,1);
CREATE TABLE report_cards (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        counts TEXT NOT NULL, -- JSON
        slips TEXT NOT NULL, network TEXT, leaks TEXT NOT NULL DEFAULT '[]', -- JSON
        PRIMARY KEY (code, game, seat),
        FOREIGN KEY (code, game) REFERENCES games
    );
INSERT INTO "report_cards" VALUES('VMNXRQGR',1,0,'{"deals": 5, "calls": 0, "euchred": 0, "loners": 0, "lone_marches": 0, "decisions": 18, "cost": 1.45466, "blunder": 5, "mistake": 1, "inaccuracy": 1}','[{"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 2, "score": [0, 1], "hand": ["JC", "AH", "KH", "JD"], "upcard": "AC", "history": [[3, "pass"], [0, "pass"], [1, "pass"], [2, "call C"], [2, "discard ??"], [3, "play TS"], [0, "play KD"], [1, "play KS"], [2, "play QS"], [1, "play AS"], [2, "play KC"], [3, "play 9H"]], "legal": ["play JC", "play AH", "play KH", "play JD"]}, "played": "play JC", "cost": 0.09685, "kind": "trumping"}, {"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 3, "score": [1, 1], "hand": ["KS", "JS", "9S", "TH", "9C"], "upcard": "KH", "history": [[0, "pass"], [1, "pass"], [2, "pass"], [3, "pass"]], "legal": ["pass", "call C", "call C alone", "call D", "call D alone", "call S", "call S alone"]}, "played": "pass", "cost": 0.15107, "kind": "passing_too_much"}, {"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 3, "score": [1, 1], "hand": ["JS", "9C", "TH", "KS", "9S"], "upcard": "KH", "history": [[0, "pass"], [1, "pass"], [2, "pass"], [3, "pass"], [0, "pass"], [1, "pass"], [2, "pass"], [3, "call C"]], "legal": ["play JS", "play 9C", "play TH", "play KS", "play 9S"]}, "played": "play KS", "cost": 0.02502, "kind": "opening_leads"}, {"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 0, "score": [1, 2], "hand": ["KC", "TC", "JH", "KS", "QS"], "upcard": "KC", "history": [[1, "pass"], [2, "call C"], [0, "discard TH"], [1, "play AD"], [2, "play QC"], [3, "play TD"]], "legal": ["play KC", "play TC", "play JH", "play KS", "play QS"]}, "played": "play TC", "cost": 0.13827, "kind": "trumping"}, {"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 1, "score": [2, 2], "hand": ["KS", "JS", "AD", "KC", "JC"], "upcard": "AS", "history": [[2, "pass"], [3, "pass"]], "legal": ["pass", "call S", "call S alone"]}, "played": "pass", "cost": 0.05923, "kind": "passing_too_much"}, {"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 1, "score": [2, 2], "hand": ["KS", "JS", "AD", "KC", "JC"], "upcard": "AS", "history": [[2, "pass"], [3, "pass"], [0, "pass"], [1, "pass"], [2, "pass"], [3, "pass"]], "legal": ["pass", "call C", "call C alone", "call D", "call D alone", "call H", "call H alone"]}, "played": "pass", "cost": 0.82639, "kind": "passing_too_much"}, {"position": {"rules": {"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}, "seat": 0, "dealer": 1, "score": [2, 2], "hand": ["KS", "JS", "JC"], "upcard": "AS", "history": [[2, "pass"], [3, "pass"], [0, "pass"], [1, "pass"], [2, "pass"], [3, "pass"], [0, "pass"], [1, "call D"], [2, "play AC"], [3, "play TC"], [0, "play KC"], [1, "play 9C"], [2, "play AH"], [3, "play KH"], [0, "play AD"], [1, "play TH"]], "legal": ["play KS", "play JS", "play JC"]}, "played": "play KS", "cost": 0.13971, "kind": "later_leads"}]','standard 1d330cdd','[{"kind": "passing_too_much", "count": 3, "cost": 1.03669}, {"kind": "trumping", "count": 3, "cost": 0.24518}, {"kind": "later_leads", "count": 1, "cost": 0.13971}, {"kind": "opening_leads", "count": 1, "cost": 0.02502}, {"kind": "throwing", "count": 1, "cost": 0.00806}]');
CREATE TABLE reports (
        id INTEGER PRIMARY KEY,
        time REAL NOT NULL,
        reporter TEXT,
        reported TEXT NOT NULL,
        name TEXT NOT NULL,
        code TEXT NOT NULL,
        reason TEXT NOT NULL,
        chat TEXT NOT NULL, -- JSON
        closed INTEGER NOT NULL DEFAULT 0,
        UNIQUE (reporter, reported, code)
    );
INSERT INTO "reports" VALUES(1,1.79872788264123320577e+09,'6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','Cy','TRWCDGJL','Impatient','[{"name": "Cy", "text": "Hurry up", "reported": true}]',0);
CREATE TABLE standing_tables (code TEXT PRIMARY KEY REFERENCES tables) WITHOUT ROWID;
INSERT INTO "standing_tables" VALUES('LHMVMBRR');
CREATE TABLE steps (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        step TEXT NOT NULL, -- JSON, as steps.py writes it
        PRIMARY KEY (code, game, version),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,1,'{"dealer": 3, "hands": [["TS", "KC", "QS", "TC", "KS"], ["JD", "JH", "KH", "QH", "KD"], ["QD", "AC", "TH", "JS", "JC"], ["TD", "AH", "AD", "QC", "AS"]], "kitty": ["9S", "9H", "9D", "9C"], "score": [0, 0], "actions": []}');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,2,'"pass"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,3,'"pass"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,4,'"pass"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,5,'"call S"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,6,'"discard QC"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,7,'"play TC"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,8,'"play JH"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,9,'"play AC"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,10,'"play 9S"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,11,'"play AD"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,12,'"play TS"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,13,'"play JD"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,14,'"play QD"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,15,'"play KC"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,16,'"play QH"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,17,'"play TH"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,18,'"play AS"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,19,'"play AH"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,20,'"play QS"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,21,'"play KH"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,22,'"play JC"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,23,'"play JS"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,24,'"play TD"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,25,'"play KS"');
INSERT INTO "steps" VALUES('368EFEC68B55B83B',1,26,'"play KD"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,1,'{"dealer": 3, "hands": [["TS", "KC", "QS", "TC", "KS"], ["JD", "JH", "KH", "QH", "KD"], ["QD", "AC", "TH", "JS", "JC"], ["TD", "AH", "AD", "QC", "AS"]], "kitty": ["9S", "9H", "9D", "9C"], "score": [0, 0], "actions": []}');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,2,'"pass"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,3,'"pass"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,4,'"pass"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,5,'"call S"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,6,'"discard QC"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,7,'"play TC"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,8,'"play JH"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,9,'"play AC"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,10,'"play 9S"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,11,'"play AD"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,12,'"play TS"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,13,'"play JD"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,14,'"play QD"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,15,'"play KC"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,16,'"play QH"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,17,'"play TH"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,18,'"play AS"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,19,'"play AH"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,20,'"play QS"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,21,'"play KH"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,22,'"play JC"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,23,'"play JS"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,24,'"play TD"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,25,'"play KS"');
INSERT INTO "steps" VALUES('C40DCD93BB146799',1,26,'"play KD"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,1,'{"dealer": 3, "hands": [["TS", "KS", "TD", "AS", "QH"], ["QS", "9S", "JD", "TC", "JC"], ["QC", "QD", "KC", "9H", "AD"], ["TH", "JS", "KD", "9C", "AH"]], "kitty": ["JH", "AC", "KH", "9D"], "score": [0, 0], "actions": []}');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,2,'"pass"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,3,'"pass"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,4,'"pass"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,5,'"call H"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,6,'"discard JS"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,7,'"play TS"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,8,'"play 9S"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,9,'"play 9H"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,10,'"play TH"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,11,'"play JH"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,12,'"play QH"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,13,'"play JD"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,14,'"play QD"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,15,'"play AH"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,16,'"play KS"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,17,'"play TC"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,18,'"play QC"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,19,'"play KD"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,20,'"play TD"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,21,'"play JC"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,22,'"play AD"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,23,'"play KC"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,24,'"play 9C"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,25,'"play AS"');
INSERT INTO "steps" VALUES('F26381DA573749DE',1,26,'"play QS"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,1,'{"dealer": 1, "hands": [["QD", "9D", "TS", "KH", "9C"], ["JS", "AD", "9H", "9S", "QH"]], "kitty": ["AC", "AS", "JH", "AH", "TC", "KC", "JD", "QC", "TH", "TD", "KD", "JC", "QS", "KS"], "proof": {"commitment": "26ee0f0411c5e832f482e2eaf952b433917ef5194d86773be54dec18f54689ad", "seed": "8408ca79952dfa40a4b92051fadc4b59304e44bfeaf023639103233c5211484a", "salts": ["", ""]}}');
INSERT INTO "steps" VALUES('LHMVMBRR',1,2,'"pass"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,3,'"pass"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,4,'"pass"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,5,'"call D"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,6,'"play QD"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,7,'"play AD"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,8,'"play JS"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,9,'"play TS"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,10,'"play 9H"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,11,'"play KH"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,12,'"play 9D"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,13,'"play 9S"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,14,'"play 9C"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,15,'"play QH"');
INSERT INTO "steps" VALUES('LHMVMBRR',1,16,'{"dealer": 0, "hands": [["JH", "9D", "QH", "JS", "AH"], ["AD", "QS", "QC", "TC", "9S"]], "kitty": ["QD", "KH", "AC", "KD", "9C", "JD", "AS", "9H", "TS", "KS", "JC", "TD", "KC", "TH"], "proof": {"commitment": "d42ca4b95e37b2fe5ce49417726201c07fbabe7f840a51c46198f90c3488843e", "seed": "8fe40eddba5def86fbad7545d3c036a48369a501219e7b5c140729df9fbcc697", "salts": ["", ""]}}');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,1,'{"dealer": 1, "hands": [["KC", "QD", "KH", "9C", "9S", "TH"], ["9H", "AS", "JC", "AC", "KD", "QS"], ["KS", "TD", "QC", "JD", "9D", "TC"], ["TS", "QH", "AD", "JH", "JS", "AH"]], "kitty": [], "proof": {"commitment": "3435eeac26e1794f44c015fea92d052ccd7eff9398b6ec166d0e9de772e687b9", "seed": "b9e666efde8077236b4c65e0a1518963bd12667e49d500b39ffc88cf21542c33", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,2,'"bid 3"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,3,'"pass"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,4,'"pass"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,5,'"pass"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,6,'"call D"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,7,'"play JD"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,8,'"play AD"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,9,'"play QD"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,10,'"play KD"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,11,'"play KS"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,12,'"play TS"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,13,'"play 9S"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,14,'"play AS"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,15,'"play AC"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,16,'"play TC"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,17,'"play JS"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,18,'"play KC"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,19,'"play QS"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,20,'"play 9D"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,21,'"play JH"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,22,'"play KH"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,23,'"play AH"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,24,'"play TH"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,25,'"play 9H"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,26,'"play TD"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,27,'"play QC"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,28,'"play QH"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,29,'"play 9C"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,30,'"play JC"');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,31,'{"dealer": 2, "hands": [["TS", "QS", "TC", "JD", "KH", "TD"], ["AD", "QH", "9C", "KD", "AH", "QC"], ["KC", "JH", "TH", "JS", "JC", "9H"], ["9D", "KS", "AS", "QD", "9S", "AC"]], "kitty": [], "proof": {"commitment": "6c4bb184a307b192f2cfe06a027ee13afa1eb99b6567d8ef42e6c18489aee3d9", "seed": "203cea91d418fd196ed5c4589e3664f170760338ef4a3d6059782dee47ebe09a", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('PKZVMTNZ',1,32,'"bid 3"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,1,'{"dealer": 3, "hands": [["AD", "QH", "9D", "KD", "AH"], ["TC", "TH", "KC", "KS", "QD"], ["KH", "9H", "QC", "AS", "9S"], ["TS", "QS", "JC", "JS", "9C"]], "kitty": ["AC", "JD", "TD", "JH"], "proof": {"commitment": "9edcc3d0074fb0914d39edd8e01604cca08922e8618403aac2fd65d25b08b229", "seed": "f5ce0492be986923abdb16e04b4775b3bdbef7a2d8713251129ecda84a384327", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('TRWCDGJL',1,2,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,3,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,4,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,5,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,6,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,7,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,8,'"pass"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,9,'"call D"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,10,'"play AD"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,11,'"play QD"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,12,'"play KH"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,13,'"play TS"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,14,'"play QH"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,15,'"play TH"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,16,'"play 9H"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,17,'"play QS"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,18,'"play 9D"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,19,'"play TC"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,20,'"play QC"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,21,'"play JC"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,22,'"play KD"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,23,'"play KC"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,24,'"play AS"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,25,'"play JS"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,26,'"play AH"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,27,'"play KS"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,28,'"play 9S"');
INSERT INTO "steps" VALUES('TRWCDGJL',1,29,'"play 9C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,1,'{"dealer": 1, "hands": [["9H", "JD", "JC", "AH", "QS"], ["KH", "QD", "TC", "TD", "9C"], ["AD", "JS", "TH", "AC", "9S"], ["TS", "AS", "JH", "QC", "KC"]], "kitty": ["9D", "QH", "KS", "KD"], "proof": {"commitment": "c6078d681fce351294d5d0549877dd50983814572eca2da9de83030500c13f4e", "seed": "d851b55ca2ef77f9df6d1d6006ae2178d0158cba5fb987d56aea8edf2174e10c", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('VMNXRQGR',1,2,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,3,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,4,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,5,'"call D"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,6,'"discard 9C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,7,'"play AC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,8,'"play QC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,9,'"play JC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,10,'"play TC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,11,'"play TH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,12,'"play JH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,13,'"play 9H"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,14,'"play KH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,15,'"play AS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,16,'"play QS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,17,'"play 9D"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,18,'"play 9S"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,19,'"play QD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,20,'"play AD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,21,'"play TS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,22,'"play JD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,23,'"play AH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,24,'"play TD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,25,'"play JS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,26,'"play KC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,27,'{"dealer": 2, "hands": [["KD", "JC", "KH", "JD", "AH"], ["QD", "TC", "KS", "AS", "TD"], ["JS", "QS", "KC", "AD", "TH"], ["TS", "9C", "9H", "QC", "9D"]], "kitty": ["AC", "9S", "JH", "QH"], "proof": {"commitment": "c467ad51b8796ed6e6296d84d108b1762a208ff02110a1591239a5feb4ad69f4", "seed": "ef9b7ef0fad3f6aec8c9bd23d64ea44ff11e8e36f0245c6a11ab8420d5bafef2", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('VMNXRQGR',1,28,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,29,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,30,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,31,'"call C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,32,'"discard TH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,33,'"play TS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,34,'"play KD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,35,'"play KS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,36,'"play QS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,37,'"play AS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,38,'"play KC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,39,'"play 9H"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,40,'"play JC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,41,'"play KH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,42,'"play TC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,43,'"play AC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,44,'"play 9D"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,45,'"play JS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,46,'"play 9C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,47,'"play JD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,48,'"play TD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,49,'"play AD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,50,'"play QC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,51,'"play AH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,52,'"play QD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,53,'{"dealer": 3, "hands": [["KS", "9S", "JS", "TH", "9C"], ["JC", "JD", "QC", "AH", "9D"], ["AD", "KD", "QH", "9H", "TS"], ["AC", "QS", "AS", "QD", "KC"]], "kitty": ["KH", "TC", "TD", "JH"], "proof": {"commitment": "904a6e4bc59beb3f37ed9303942c1cf6b91bf87df3331f62f39ebadc76914a30", "seed": "39197c921c858312db492ba035d6dad1792662d6861b419624a3f1eff706e717", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('VMNXRQGR',1,54,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,55,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,56,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,57,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,58,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,59,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,60,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,61,'"call C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,62,'"play KS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,63,'"play JC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,64,'"play TS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,65,'"play QS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,66,'"play AH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,67,'"play 9H"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,68,'"play QD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,69,'"play TH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,70,'"play JD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,71,'"play KD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,72,'"play AC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,73,'"play 9S"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,74,'"play KC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,75,'"play JS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,76,'"play QC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,77,'"play QH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,78,'"play 9C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,79,'"play 9D"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,80,'"play AD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,81,'"play AS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,82,'{"dealer": 0, "hands": [["TH", "TC", "JH", "QS", "KS"], ["KH", "AH", "AC", "AD", "9C"], ["JC", "QC", "TS", "9S", "JS"], ["TD", "QD", "9H", "JD", "KD"]], "kitty": ["KC", "9D", "AS", "QH"], "proof": {"commitment": "4cee77924ee4e1e15715885f6ccbafffb494bcb9802fe31d3b51bb38c8bba331", "seed": "1cfdc190b2c9fdfc48b2d7ca51edc77f625ac239b151fb25e959de881dd99ebb", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('VMNXRQGR',1,83,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,84,'"call C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,85,'"discard TH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,86,'"play AD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,87,'"play QC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,88,'"play TD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,89,'"play TC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,90,'"play JC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,91,'"play 9H"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,92,'"play KC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,93,'"play 9C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,94,'"play TS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,95,'"play JD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,96,'"play QS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,97,'"play AC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,98,'"play AH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,99,'"play JS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,100,'"play QD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,101,'"play JH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,102,'"play 9S"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,103,'"play KD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,104,'"play KS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,105,'"play KH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,106,'{"dealer": 1, "hands": [["AD", "KS", "KC", "JC", "JS"], ["QS", "JD", "TH", "9C", "KD"], ["TS", "AH", "QH", "AC", "TD"], ["QD", "JH", "QC", "KH", "TC"]], "kitty": ["AS", "9S", "9D", "9H"], "proof": {"commitment": "775671920db2f93086af92cfdcd3c86d924059c26df03bc7e36e6d8470c0a738", "seed": "bc6e6eeb2162bec5b79e48e326f71968d9ed90d462b70e8841bd9c1aff0d4c26", "salts": ["", "", "", ""]}}');
INSERT INTO "steps" VALUES('VMNXRQGR',1,107,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,108,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,109,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,110,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,111,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,112,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,113,'"pass"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,114,'"call D"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,115,'"play AC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,116,'"play TC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,117,'"play KC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,118,'"play 9C"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,119,'"play AH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,120,'"play KH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,121,'"play AD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,122,'"play TH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,123,'"play KS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,124,'"play QS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,125,'"play TS"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,126,'"play JH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,127,'"play QC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,128,'"play JC"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,129,'"play KD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,130,'"play QH"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,131,'"play JD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,132,'"play TD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,133,'"play QD"');
INSERT INTO "steps" VALUES('VMNXRQGR',1,134,'"play JS"');
CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        rules TEXT NOT NULL, -- JSON, with every option spelled out
        seed TEXT, -- too large for an INTEGER
        secret TEXT NOT NULL,
        room TEXT NOT NULL -- JSON, with the fields of Room
    );
INSERT INTO "tables" VALUES('TRWCDGJL','{"preset": "standard", "target": 1, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'a1eb52762457770dadec927f46e4a79ca62e34b003cc80e9d82f786edfa96c0a','{"levels": ["expert", "expert", "expert", "expert"], "people": [{"id": 1, "owner": "f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964", "name": "Cy", "seat": 0, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": true, "missed": 0, "since": 0, "free_chat": true, "muted": [], "was_away": false}, {"id": 2, "owner": "6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5", "name": "B\u00f8", "seat": 1, "covered": false, "wants": null, "claims_to_be": null, "face": "skier", "has_moved": true, "missed": 0, "since": 0, "free_chat": false, "muted": [1], "was_away": false}, {"id": 3, "owner": "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", "name": "Ed", "seat": 2, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": true, "missed": 0, "since": 0, "free_chat": false, "muted": [], "was_away": false}, {"id": 4, "owner": "dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd", "name": "Di", "seat": 3, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": true, "missed": 0, "since": 0, "free_chat": false, "muted": [], "was_away": false}], "founder": null, "private": false, "chat": true, "timer": 30, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 4, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0], [2, 1], [3, 0], [4, 1]], "last_deal": null, "picked_suit": null, "fixture": null, "listed": false, "was_listed": false, "matched": true, "rated": true, "title": null}');
INSERT INTO "tables" VALUES('VMNXRQGR','{"preset": "standard", "target": 3, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'28051abecd6d5dc3d875c5ab5ad54d1841aa63f509336bd5e39051c072264f18','{"levels": ["club", "novice", "club", "novice"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "", "seat": 0, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 0, "since": null, "free_chat": false, "muted": [], "was_away": false}], "founder": 1, "private": true, "chat": false, "timer": 0, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 1, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0]], "last_deal": null, "picked_suit": null, "fixture": null, "listed": false, "was_listed": false, "matched": false, "rated": false, "title": null}');
INSERT INTO "tables" VALUES('PKZVMTNZ','{"preset": "bid", "target": 32, "deals": 4}',NULL,'b4d41ae7b76ad2f066c7dee84a927f88376273f34e7bca0a39d1af199cd76eb8','{"levels": ["club", "novice", "club", "novice"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "", "seat": 0, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 0, "since": null, "free_chat": false, "muted": [], "was_away": false}], "founder": 1, "private": true, "chat": false, "timer": 0, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 1, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0]], "last_deal": null, "picked_suit": null, "fixture": null, "listed": false, "was_listed": false, "matched": false, "rated": false, "title": null}');
INSERT INTO "tables" VALUES('LHMVMBRR','{"preset": "two-player", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'5b870f3c0c3bd40d8359373216ef9d4f5cd017816c15465a2e6787994ddd22ba','{"levels": ["club", "club"], "people": [{"id": 1, "owner": "80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238", "name": "\u00c5se \ud83c\udccf", "seat": 0, "covered": false, "wants": null, "claims_to_be": null, "face": "queen", "has_moved": true, "missed": 0, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 2, "owner": "6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5", "name": "B\u00f8", "seat": 1, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": true, "missed": 0, "since": null, "free_chat": false, "muted": [], "was_away": false}], "founder": 1, "private": false, "chat": true, "timer": 0, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 2, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0], [2, 1]], "last_deal": null, "picked_suit": null, "fixture": null, "listed": false, "was_listed": false, "matched": false, "rated": false, "title": "Tirsdag"}');
INSERT INTO "tables" VALUES('F26381DA573749DE','{"preset": "standard", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}','739689','daily 2026-03-14','{"levels": ["master", "master", "master", "master"], "people": [{"id": 1, "owner": "6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5", "name": "", "seat": 0, "covered": false, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 0, "since": null, "free_chat": false, "muted": [], "was_away": false}], "founder": 1, "private": true, "chat": false, "timer": 0, "locked": false, "hints": false, "practice": null, "set_up": 0, "last_id": 1, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0]], "last_deal": null, "picked_suit": null, "fixture": {"boards": 8, "evening": null, "round": 0, "table": 0, "day": "2026-03-14"}, "listed": false, "was_listed": false, "matched": false, "rated": false, "title": null}');
INSERT INTO "tables" VALUES('368EFEC68B55B83B','{"preset": "standard", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'20c6867365c996cc514e2be2696cfe85b175dde2c799033a945b4fbe1119289b','{"levels": ["club", "club", "club", "club"], "people": [{"id": 1, "owner": "5555555555555555555555555555555555555555555555555555555555555555", "name": "Ed", "seat": 0, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 6, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 2, "owner": "3333333333333333333333333333333333333333333333333333333333333333", "name": "Cy", "seat": 1, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 6, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 3, "owner": "7777777777777777777777777777777777777777777777777777777777777777", "name": "Gus", "seat": 2, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 6, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 4, "owner": "4444444444444444444444444444444444444444444444444444444444444444", "name": "Di", "seat": 3, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 7, "since": null, "free_chat": false, "muted": [], "was_away": false}], "founder": null, "private": false, "chat": true, "timer": 45, "locked": true, "hints": false, "practice": null, "set_up": 0, "last_id": 4, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0], [2, 1], [3, 0], [4, 1]], "last_deal": null, "picked_suit": null, "fixture": {"boards": 1, "evening": "LJVPLHDG", "round": 1, "table": 1, "day": null}, "listed": false, "was_listed": false, "matched": false, "rated": false, "title": null}');
INSERT INTO "tables" VALUES('C40DCD93BB146799','{"preset": "standard", "target": 10, "deck": 24, "joker": false, "stick_the_dealer": true, "lone_lead": "left-of-loner", "defend_alone": "never", "partners_best": false, "canadian_loner": false, "natural_trump": false, "no_trump": false, "going_under": false, "farmers_hand": false, "ace_no_face": false}',NULL,'20c6867365c996cc514e2be2696cfe85b175dde2c799033a945b4fbe1119289b','{"levels": ["club", "club", "club", "club"], "people": [{"id": 1, "owner": "2222222222222222222222222222222222222222222222222222222222222222", "name": "Bob", "seat": 0, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 6, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 2, "owner": "1111111111111111111111111111111111111111111111111111111111111111", "name": "Ann", "seat": 1, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 6, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 3, "owner": "6666666666666666666666666666666666666666666666666666666666666666", "name": "Flo", "seat": 2, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 6, "since": null, "free_chat": false, "muted": [], "was_away": false}, {"id": 4, "owner": "8888888888888888888888888888888888888888888888888888888888888888", "name": "Hal", "seat": 3, "covered": true, "wants": null, "claims_to_be": null, "face": null, "has_moved": false, "missed": 7, "since": null, "free_chat": false, "muted": [], "was_away": false}], "founder": null, "private": false, "chat": true, "timer": 45, "locked": true, "hints": false, "practice": null, "set_up": 0, "last_id": 4, "removed": [], "departed": [], "glimpses": [], "tally": [0, 0], "line_up": [[1, 0], [2, 1], [3, 0], [4, 1]], "last_deal": null, "picked_suit": null, "fixture": {"boards": 1, "evening": "LJVPLHDG", "round": 1, "table": 2, "day": null}, "listed": false, "was_listed": false, "matched": false, "rated": false, "title": null}');
CREATE TABLE visitors ( -- each id and name that anyone has had at a table, seated or not
        code TEXT NOT NULL REFERENCES tables,
        owner TEXT NOT NULL,
        person INTEGER NOT NULL, -- 0 if it is no longer known
        name TEXT NOT NULL,
        PRIMARY KEY (code, owner, person, name)
    ) WITHOUT ROWID;
INSERT INTO "visitors" VALUES('C40DCD93BB146799','1111111111111111111111111111111111111111111111111111111111111111',2,'Ann');
INSERT INTO "visitors" VALUES('C40DCD93BB146799','2222222222222222222222222222222222222222222222222222222222222222',1,'Bob');
INSERT INTO "visitors" VALUES('368EFEC68B55B83B','3333333333333333333333333333333333333333333333333333333333333333',2,'Cy');
INSERT INTO "visitors" VALUES('368EFEC68B55B83B','4444444444444444444444444444444444444444444444444444444444444444',4,'Di');
INSERT INTO "visitors" VALUES('368EFEC68B55B83B','5555555555555555555555555555555555555555555555555555555555555555',1,'Ed');
INSERT INTO "visitors" VALUES('C40DCD93BB146799','6666666666666666666666666666666666666666666666666666666666666666',3,'Flo');
INSERT INTO "visitors" VALUES('F26381DA573749DE','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',1,'');
INSERT INTO "visitors" VALUES('LHMVMBRR','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',2,'Bø');
INSERT INTO "visitors" VALUES('TRWCDGJL','6950df1962704ead20733418df924c40db679667c3d2ab56385a13d6d4f055a5',2,'Bø');
INSERT INTO "visitors" VALUES('368EFEC68B55B83B','7777777777777777777777777777777777777777777777777777777777777777',3,'Gus');
INSERT INTO "visitors" VALUES('LHMVMBRR','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',1,'Åse 🃏');
INSERT INTO "visitors" VALUES('PKZVMTNZ','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',1,'');
INSERT INTO "visitors" VALUES('VMNXRQGR','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',1,'');
INSERT INTO "visitors" VALUES('C40DCD93BB146799','8888888888888888888888888888888888888888888888888888888888888888',4,'Hal');
INSERT INTO "visitors" VALUES('TRWCDGJL','dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd',4,'Di');
INSERT INTO "visitors" VALUES('TRWCDGJL','eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee',3,'Ed');
INSERT INTO "visitors" VALUES('TRWCDGJL','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1,'Cy');
CREATE INDEX daily_tries_by_owner ON daily_tries (owner, day);
CREATE INDEX evenings_by_season ON evenings (season);
CREATE INDEX evening_people_by_owner ON evening_people (owner);
CREATE INDEX visitors_by_owner ON visitors (owner);
CREATE INDEX devices_by_owner ON devices (owner);
CREATE INDEX passkeys_by_owner ON passkeys (owner);
CREATE INDEX ratings_by_mu ON ratings (mu, games);
CREATE INDEX blocks_by_other ON blocks (other);
CREATE INDEX players_by_owner ON players (owner, updated);
COMMIT;
