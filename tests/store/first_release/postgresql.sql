CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.disputes (
    id character varying(32) NOT NULL,
    token_hash character varying(64) NOT NULL,
    created_at character varying(32) NOT NULL,
    record json NOT NULL
);
CREATE TABLE public.rounds (
    scorecard_id character varying(32) NOT NULL,
    number integer NOT NULL,
    entered json NOT NULL,
    result json NOT NULL
);
CREATE TABLE public.scorecards (
    id character varying(32) NOT NULL,
    token_hash character varying(64) NOT NULL,
    created_at character varying(32) NOT NULL,
    title text,
    players json NOT NULL,
    rules json NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.write_probe (
    id integer NOT NULL,
    filler text NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.disputes VALUES ('-3uS7M2i7-rLwqDbFOFVww', 'ab4dc61f110ec61ffeef6fca530be3f447231cd144687d7160142631683c49ef', '2026-12-25T10:52:25Z', '{"kind":"check","title":"¿Se puede? 🃏","request":{"move":"blue-draw-two","position":{"pending_draw":2,"top":"red-draw-two"}},"result":{"verdict":"illegal","allowed":false,"reason":"stacking-not-allowed","explanation":"The Red Draw Two cannot be passed on, not even with a Blue Draw Two. The player draws 2 cards and loses the turn.","rules":[{"id":"stacking","title":"Stacking","text":"Draw cards do not stack. The player who faces one takes the cards and loses the turn, even if they hold another.","value":"none","note":null,"authority":"published","source":"Dealtron''s guide to the official UNO rules","source_id":"guide","url":"/v1/rulebooks/official@1.0.0/rules/stacking"},{"id":"draw-two","title":"Draw Two","text":"A Draw Two goes on its own color, or on another Draw Two. The next player draws 2 cards and loses their turn.","value":null,"note":null,"authority":"published","source":"Dealtron''s guide to the official UNO rules","source_id":"guide","url":"/v1/rulebooks/official@1.0.0/rules/draw-two"}],"effects":[],"needs":[],"position":null,"rulebook":{"id":"official","version":"1.0.0","digest":"5e03e2e29c5973bcb94a08a0bd464a5e0e9a7f3d9b8cf2971ee0f4dda76eeb69","house_rules":{}}},"cards":{"top":{"card":"red-draw-two","name":"Red Draw Two","color":"red","symbol":"draw-two","draw":2,"effects":[]},"played":[{"card":"blue-draw-two","name":"Blue Draw Two","color":"blue","symbol":"draw-two","draw":2,"effects":[]}]},"rulebook":{"id":"official","version":"1.0.0","digest":"5e03e2e29c5973bcb94a08a0bd464a5e0e9a7f3d9b8cf2971ee0f4dda76eeb69","house_rules":{}},"rulebook_title":"Official rules","engine_version":"1.0.0"}');
INSERT INTO public.rounds VALUES ('tM3kjgFSYhPdi5woL9U9-g', 1, '{"hands":[[],["red-5","wild"],["blue-skip"]]}', '{"winner":0,"points":75,"awarded":[75,0,0]}');
INSERT INTO public.rounds VALUES ('tM3kjgFSYhPdi5woL9U9-g', 2, '{"winner":1,"points":40}', '{"winner":1,"points":40,"awarded":[0,40,0]}');
INSERT INTO public.scorecards VALUES ('tM3kjgFSYhPdi5woL9U9-g', '9106c6b096e23608dc999b8a08ac8818a8282f6a20dff598caab679e30d1ba49', '2026-12-25T10:52:26Z', 'Sunday', '["Ana","Ben","李雷"]', '{"book":{"id":"official","version":"1.0.0","title":"Official rules","description":"The official rules as Dealtron''s guide and HostBox''s rules page state them, and Mattel''s 2008 sheet where both are silent.","deck":{"deck":"classic","title":"The classic 108-card deck","text":"The deck has 108 cards. Red, yellow, green and blue each have one 0, two each of 1 to 9, two Skips, two Reverses and two Draw Twos. There are also four Wilds and four Wild Draw Fours.","colors":["red","yellow","green","blue"],"numbers":{"0":1,"1":2,"2":2,"3":2,"4":2,"5":2,"6":2,"7":2,"8":2,"9":2},"actions":{"skip":{"copies":2,"points":20,"effects":["skip"],"aliases":["s","block"]},"reverse":{"copies":2,"points":20,"effects":["reverse"],"aliases":["r","rev"]},"draw-two":{"copies":2,"points":20,"draw":2}},"wilds":{"wild":{"copies":4,"points":50,"aliases":["w","wild card","color chooser","color change"]},"wild-draw-four":{"copies":4,"points":50,"draw":4,"effects":["restricted"]}}},"rules":{"deck":{"source":"guide","authority":"published"},"decks":{"value":1,"source":"guide","authority":"published"},"max-players":{"value":10,"source":"guide","authority":"published"},"hand-size":{"value":7,"source":"guide","authority":"published"},"first-card":{"value":"action-applies","source":"guide","authority":"published"},"first-reverse":{"value":"dealer","source":"mattel-2008","authority":"printed"},"turn-order":{"source":"guide","authority":"published"},"matching":{"source":"guide","authority":"published"},"draw":{"value":"one","source":"guide","authority":"published"},"voluntary-draw":{"value":"ends-turn","source":"guide","authority":"published","note":"Mattel''s printed sheets let you play a card that you drew by choice. For that rule, use the mattel-2008 rulebook."},"drawn-card":{"value":"may-play","source":"guide","authority":"published"},"multiple-cards":{"value":"none","source":"guide","authority":"published"},"empty-draw-pile":{"source":"guide","authority":"published","note":"The sources stop at the reshuffle. Forgiving the cards that cannot be found is this project''s reading."},"skip":{"source":"guide","authority":"published"},"reverse":{"source":"guide","authority":"published"},"draw-two":{"source":"guide","authority":"published"},"wild":{"source":"guide","authority":"published"},"wild-draw-four":{"source":"guide","authority":"published"},"two-player-reverse":{"value":"skip","source":"hostbox","authority":"published"},"wild-draw-restriction":{"value":"challenge","source":"guide","authority":"published"},"challenge":{"source":"hostbox","authority":"published","note":"Dealtron''s guide lets \"another player\" challenge; HostBox and Mattel allow only the one who must draw. That the card and its color stand is this project''s reading."},"stacking":{"value":"none","source":"guide","authority":"published"},"deflect":{"value":false,"source":"guide","authority":"published"},"seven-zero":{"value":false,"source":"guide","authority":"published"},"jump-in":{"value":false,"source":"guide","authority":"published"},"partners":{"value":false,"source":"guide","authority":"published"},"mercy":{"value":null,"source":"reading","authority":"reading"},"uno-call":{"source":"guide","authority":"published","note":"Exactly when a call counts is this project''s reading."},"uno-window":{"value":"own-next-turn","source":"guide","authority":"published","note":"Mattel''s printed sheets close the catch as soon as the next player begins. For that rule, use the mattel-2008 rulebook."},"uno-penalty":{"value":2,"source":"guide","authority":"published"},"going-out":{"source":"guide","authority":"published"},"last-card":{"value":"any","source":"guide","authority":"published"},"last-card-draw":{"value":true,"source":"mattel-2008","authority":"printed","note":"That the last card cannot be answered or challenged is this project''s reading."},"leaving":{"source":"reading","authority":"reading"},"card-points":{"source":"guide","authority":"published"},"scoring":{"value":"winner-collects","source":"guide","authority":"published"},"target-score":{"value":300,"source":"house","authority":"house"},"round-limit":{"value":null,"source":"guide","authority":"published"}}},"house_rules":{"target-score":300}}', 2);
INSERT INTO public.write_probe VALUES (1, '');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (scorecard_id, number);
ALTER TABLE ONLY public.scorecards
    ADD CONSTRAINT scorecards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.write_probe
    ADD CONSTRAINT write_probe_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_scorecard_id_fkey FOREIGN KEY (scorecard_id) REFERENCES public.scorecards(id) ON DELETE CASCADE;
