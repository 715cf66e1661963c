CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'events is append-only: % is refused', TG_OP;
END
$$;

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);

CREATE TABLE public.addresses (
    player_id uuid NOT NULL,
    email text NOT NULL,
    confirmed_at timestamp with time zone
);

CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    at timestamp with time zone NOT NULL,
    type text NOT NULL,
    data json NOT NULL,
    hash bytea NOT NULL,
    CONSTRAINT events_seq_check CHECK ((seq > 0))
);

CREATE TABLE public.games (
    game_id uuid NOT NULL,
    kind text NOT NULL,
    secret bytea NOT NULL,
    invite text NOT NULL,
    watch_key text NOT NULL,
    guests text[] DEFAULT '{}'::text[] NOT NULL,
    signed_by bytea,
    signature bytea,
    CONSTRAINT games_secret_check CHECK ((length(secret) = 32))
);

CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    answer text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.imported_names (
    player_id uuid NOT NULL,
    name text NOT NULL
);

CREATE TABLE public.inbound_mail (
    hash bytea NOT NULL,
    received_at timestamp with time zone NOT NULL
);

CREATE TABLE public.letters_asked (
    player_id uuid,
    email_hash bytea NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL
);

CREATE TABLE public.opt_outs (
    email_hash bytea NOT NULL,
    since timestamp with time zone NOT NULL
);

CREATE TABLE public.outbox (
    delivery_id uuid DEFAULT gen_random_uuid() NOT NULL,
    player_id uuid,
    webhook_id uuid,
    email text,
    receiver text GENERATED ALWAYS AS (COALESCE((webhook_id)::text, email)) STORED NOT NULL,
    message jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    last_result text,
    CONSTRAINT outbox_check CHECK ((num_nonnulls(webhook_id, email) = 1))
);

CREATE TABLE public.players (
    player_id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE public.seats (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    status text NOT NULL
);

CREATE TABLE public.signing_keys (
    public_key bytea NOT NULL,
    private_key bytea,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.summaries (
    game_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    public boolean NOT NULL,
    waiting_on uuid[] NOT NULL,
    due_at timestamp with time zone,
    bot_to_move boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    summary text NOT NULL
);

CREATE TABLE public.tickets (
    hash bytea NOT NULL,
    player_id uuid,
    email text NOT NULL,
    purpose jsonb NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.tokens (
    token_id uuid NOT NULL,
    player_id uuid NOT NULL,
    hash bytea NOT NULL,
    label text,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE public.uptime (
    since timestamp with time zone NOT NULL,
    until timestamp with time zone NOT NULL
);

CREATE TABLE public.webhooks (
    webhook_id uuid NOT NULL,
    player_id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL
);

INSERT INTO public._sqlx_migrations VALUES
	(1, 'players', '2026-12-25 15:35:42.733588+00', true, '\xf4d135a44363c9de589bf9289db28adfdf4afb61d865a466ea9d81edb8e7395c1cc8547034397298ecfa8ed63ffb3f43', 41257434),
	(2, 'log', '2026-12-25 15:35:42.78287+00', true, '\xcf87a3ca0dca770041b61f403ab8b899467ac466b6ac2b97a6e6146d28379e72f9af47d1ab2593e3c925cb7a7fc5c90e', 64087452),
	(3, 'uptime', '2026-12-25 15:35:42.850857+00', true, '\x74c1aadb8c18cf2c2854961b4a83bffd72e2ab22f95d3c7ab89248db44bf5d8ba1d52e75ebb974929134caeed7481215', 11517517),
	(4, 'records', '2026-12-25 15:35:42.866818+00', true, '\xfb9c0742f6776f3dd5a95d02f68fb3ba461121887c537b5496ab92a7047d992e96f68ed5829cc21ede7dd0f3a3257383', 27974506),
	(5, 'notices', '2026-12-25 15:35:42.89886+00', true, '\xda1d832c5c943f7ac853988f08f17d691e19fb876980b7039d6f5fb9a1ede6b77936212c3c8f1d7735a4dd3b5b92f743', 99939249);

INSERT INTO public.addresses VALUES
	('45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '2026-12-25 15:35:43.662+00'),
	('cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '2026-12-25 15:35:43.947+00'),
	('0315616d-1c94-46a1-b957-bbced6efc901', 'uma@example.com', '2026-12-25 15:35:44.223+00'),
	('f32f2624-8443-4085-b22d-bee0b65675c7', 'carol@example.com', NULL),
	('1dbcda51-2e7c-4088-afd6-08d9f473dcc5', 'dan@example.com', NULL),
	('c23c13d2-8400-42fc-9172-0a3664503cab', 'gil@example.com', NULL);

INSERT INTO public.events VALUES
	('01da5e30-094e-48d1-b995-727ba11370be', 1, '2026-12-25 15:35:44.532+00', 'game_created', '{"commitment":"fc345b11cf914e026136eeb6b5b28c3421d44e727bcc855d2d4f781820c563f8","game_id":"01da5e30-094e-48d1-b995-727ba11370be","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x81c04d2e60731d381ff64ff6845031351c19bba5f9a23b5f17571b157b6814d4'),
	('01da5e30-094e-48d1-b995-727ba11370be', 2, '2026-12-25 15:35:44.532+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\x83e749eeb89eafb7c96388cb0447197c61e90e1f5d8d7a2c7ad7176eb7cfc477'),
	('01da5e30-094e-48d1-b995-727ba11370be', 3, '2026-12-25 15:35:44.587+00', 'player_joined', '{"bot":null,"entropy":"eb52b6fa6fa44f5d8f3d926557e1d1ae","player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","seat":1}', '\xf215e06c297d855c1f699a8946c8aadf8d1f75f0121297ffb2e60790d12edf97'),
	('01da5e30-094e-48d1-b995-727ba11370be', 4, '2026-12-25 15:35:44.587+00', 'cards_dealt', '{"deck":["red-maui","blue-lono","green-ku","purple-kane","purple-ku","yellow-ku","blue-maui","purple-maui","green-laka","green-kane","red-ku","purple-laka","red-maui","blue-ku","green-lono","blue-lono","yellow-laka","blue-laka","green-ku","red-lono","yellow-lono","red-ku","green-lono","purple-lono","yellow-laka","yellow-lono","green-ku","yellow-kane","red-laka","purple-laka","blue-laka","green-maui","blue-lono","purple-lono","purple-maui","green-maui","blue-kane","yellow-kane","green-laka","red-kane","red-lono","red-kane","red-maui","purple-lono","blue-maui","green-lono","red-laka","purple-ku","green-laka","green-kane","red-ku","red-lono","yellow-maui","purple-maui","blue-laka","green-maui","blue-ku","purple-kane","purple-kane","red-kane","yellow-ku","blue-ku","yellow-kane","blue-kane","purple-laka","blue-maui","blue-kane","yellow-maui","yellow-lono"],"hands":[["yellow-laka","purple-ku","green-kane"],["yellow-maui","yellow-ku","red-laka"]],"wilds":["any-any","blue-any","red-any","any-lono","any-ku","yellow-any","any-any","any-maui","purple-any","any-laka","any-kane","green-any"]}', '\x37a69ab8d76810484b499b760901298a53d4773ab2007280b5662b1c9671e96f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 5, '2026-12-25 15:35:44.587+00', 'turn_started', '{"seat":0,"turn":1}', '\x6c9b77e07a03bec61ebbab723cc503c55d8f50a048e8156234d484f19cc4938c'),
	('01da5e30-094e-48d1-b995-727ba11370be', 6, '2026-12-25 15:35:44.625+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":0}', '\xdfd15bb07eaba5a8854e284a03ea6aadaf8c810ab68f2d6c99a95f4b6bb5d9b4'),
	('01da5e30-094e-48d1-b995-727ba11370be', 7, '2026-12-25 15:35:44.643+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xf6f0debd0ed3471bbaa0f15e8be05cc1177a64828d56076b674b21be0843b0f8'),
	('01da5e30-094e-48d1-b995-727ba11370be', 8, '2026-12-25 15:35:44.643+00', 'turn_started', '{"seat":1,"turn":2}', '\xfd4cdafd3846fe9d8e6b722ca4fe8b5a5f2b61cf98f9b35b9f15e9f745dd9c91'),
	('01da5e30-094e-48d1-b995-727ba11370be', 9, '2026-12-25 15:35:44.683+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":1}', '\x86bc85d71921ad504b75a97cb5e5b3cfa8f4c0a938d799f1673e708d55a66165'),
	('01da5e30-094e-48d1-b995-727ba11370be', 10, '2026-12-25 15:35:44.727+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xdb3b358ee40af6f40b2d4d08e181918c6260d758ed4ad4746edc3f19d926af68'),
	('01da5e30-094e-48d1-b995-727ba11370be', 11, '2026-12-25 15:35:44.727+00', 'turn_started', '{"seat":0,"turn":3}', '\x8c5b70aece54f8455b31e05b539a0660903618c4aef9744d24bc6588dd7b12c5'),
	('01da5e30-094e-48d1-b995-727ba11370be', 12, '2026-12-25 15:35:44.749+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":0}', '\x5856529517c2ebb027f288cc750d0b18a54a286a169c3fb0957ddf735b0df707'),
	('01da5e30-094e-48d1-b995-727ba11370be', 13, '2026-12-25 15:35:44.772+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xa38ad677e6ab4d7adf2fa4d245f5d9b66f8bf54ece89eaf355b10d38b9cdae45'),
	('01da5e30-094e-48d1-b995-727ba11370be', 14, '2026-12-25 15:35:44.772+00', 'turn_started', '{"seat":1,"turn":4}', '\xf088eea65305de540a3d9dddbb2db8860467dd70ac3f0e223062052116be927a'),
	('01da5e30-094e-48d1-b995-727ba11370be', 15, '2026-12-25 15:35:44.815+00', 'card_drawn', '{"by":"player","card":"purple-kane","from":"deck","seat":1}', '\xae4cb43360a51325669d925755075b4586f33221c4511af9b82319575eb2c7c3'),
	('01da5e30-094e-48d1-b995-727ba11370be', 16, '2026-12-25 15:35:44.845+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xead203508e1a1a8cc774797fa9308db94dea2c0f003c915ae5c5973771ae915f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 17, '2026-12-25 15:35:44.845+00', 'turn_started', '{"seat":0,"turn":5}', '\x68aef5d7046e6e25854e5f17c08a6aefaea7354974178f6641f89b822c5bceb5'),
	('01da5e30-094e-48d1-b995-727ba11370be', 18, '2026-12-25 15:35:44.863+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":0}', '\x6c6306ddd6db42fa9c512f5b6d81ed0f98563146ec30c942546606c6a44782af'),
	('01da5e30-094e-48d1-b995-727ba11370be', 19, '2026-12-25 15:35:44.888+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xf819619268587480ab7efa2216a9bec924245e54b77d194e0db45a7ce1bd171d'),
	('01da5e30-094e-48d1-b995-727ba11370be', 20, '2026-12-25 15:35:44.888+00', 'turn_started', '{"seat":1,"turn":6}', '\x468f6a4b86cb398b8f983d140c3625055b5540e51a240415165aa3861d6ad9c6'),
	('01da5e30-094e-48d1-b995-727ba11370be', 21, '2026-12-25 15:35:44.919+00', 'card_drawn', '{"by":"player","card":"yellow-ku","from":"deck","seat":1}', '\xde7e175f6cc11c54fecff94af751226b91763237d487820d35d6da97b5e4b200'),
	('01da5e30-094e-48d1-b995-727ba11370be', 22, '2026-12-25 15:35:44.953+00', 'card_played', '{"by":"player","card":"purple-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xc4b7248aca4951d241cde90852721e62aff44e0f0d4119476f2fecab66a8ed8d'),
	('01da5e30-094e-48d1-b995-727ba11370be', 23, '2026-12-25 15:35:44.953+00', 'turn_started', '{"seat":0,"turn":7}', '\xde5856626e879b6259edc08f52c5eeae341a74ec309d2b12ecf28b5f2b72c789'),
	('01da5e30-094e-48d1-b995-727ba11370be', 24, '2026-12-25 15:35:44.972+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":0}', '\xc68e3eca683824b2a5a16c906a5481346818e611dbc50e80c949753cc1abd6de'),
	('01da5e30-094e-48d1-b995-727ba11370be', 25, '2026-12-25 15:35:44.992+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xeba27684aeb89089ad6a90d01fdc7e801f5495546dbe7d3b5d595820496e010f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 26, '2026-12-25 15:35:44.992+00', 'turn_started', '{"seat":1,"turn":8}', '\xa2fafb466787e41dadce01f62c0b9ce2d4716daefa4eeaaa2500a05472253f8e'),
	('01da5e30-094e-48d1-b995-727ba11370be', 27, '2026-12-25 15:35:45.023+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":1}', '\xe17cad94e893138702ae48d7a2d91c24e091ab0476266009fba5c7ab17cfc3e6'),
	('01da5e30-094e-48d1-b995-727ba11370be', 28, '2026-12-25 15:35:45.048+00', 'card_played', '{"by":"player","card":"purple-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x7b908525b2889ae911eda6f431c5759571faa31229a5ddfa81d0a527f9e0d20e'),
	('01da5e30-094e-48d1-b995-727ba11370be', 29, '2026-12-25 15:35:45.048+00', 'turn_started', '{"seat":0,"turn":9}', '\xa65b49e5f40afc06fad559b18c059a6ed358969077ad3dbd35b168dc6f0f0f8f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 30, '2026-12-25 15:35:45.078+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":0}', '\x43ba41f08c23a1ad8f72846b123f8e66156f773f29d0e9436f74ff42d110db90'),
	('01da5e30-094e-48d1-b995-727ba11370be', 31, '2026-12-25 15:35:45.11+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x637d3de254e012e1a6ac2977e569af16cc29792307a32b7243049d1b60c7d928'),
	('01da5e30-094e-48d1-b995-727ba11370be', 32, '2026-12-25 15:35:45.11+00', 'turn_started', '{"seat":1,"turn":10}', '\x0c3000f8028738ad854ec435a540258944b3e1245b3ecbd68b2ed4648f7861e9'),
	('01da5e30-094e-48d1-b995-727ba11370be', 33, '2026-12-25 15:35:45.143+00', 'card_drawn', '{"by":"player","card":"green-kane","from":"deck","seat":1}', '\x366ede388ad66c8f943496c86637e1f20affcb22246c5be2d7ea3d7b7eb43728'),
	('01da5e30-094e-48d1-b995-727ba11370be', 34, '2026-12-25 15:35:45.172+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x28ba42f4daaf1acda40af475f41764b04b635e1509208c02ef21c829069af8d0'),
	('01da5e30-094e-48d1-b995-727ba11370be', 35, '2026-12-25 15:35:45.172+00', 'turn_started', '{"seat":0,"turn":11}', '\xdd1a2f1ec305ac3e590e7b2dd578d23c8c82aa92ccb6c9cca06bf5c345cba22f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 36, '2026-12-25 15:35:45.196+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":0}', '\x9c53d4b419ea7b02ae533a6668b73b7ce89ef8a13c9be31a510530216456c915'),
	('01da5e30-094e-48d1-b995-727ba11370be', 37, '2026-12-25 15:35:45.211+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":"green-kane","seat":0,"to_seat":0}', '\x85fdd3be1126d5d5c3208f0c3dd650f41a20a7db2a6808a9fe5b098912dd80f1'),
	('01da5e30-094e-48d1-b995-727ba11370be', 38, '2026-12-25 15:35:45.211+00', 'turn_started', '{"seat":1,"turn":12}', '\xd45aaf448d864b610c3946645fcd6ea09ed35da514fd61cfe9defc81fcd54311'),
	('01da5e30-094e-48d1-b995-727ba11370be', 39, '2026-12-25 15:35:45.235+00', 'card_drawn', '{"by":"player","card":"purple-laka","from":"deck","seat":1}', '\xd394ff51e9bfd59cd7f1fe97d11964ba461651741c9c761a0293a22faf17fa2a'),
	('01da5e30-094e-48d1-b995-727ba11370be', 40, '2026-12-25 15:35:45.259+00', 'card_played', '{"by":"player","card":"purple-laka","free_on_turn":null,"replaced":"blue-lono","seat":1,"to_seat":1}', '\x9a5841de02e819dcdde7fdf72db1e24464d4546b2cbfd74982652befd3fcb0c8'),
	('01da5e30-094e-48d1-b995-727ba11370be', 41, '2026-12-25 15:35:45.259+00', 'turn_started', '{"seat":0,"turn":13}', '\xbc630f511e51d70a8a384df3307d1744dc0af040cc49a22f97297d2d56f05dc3'),
	('01da5e30-094e-48d1-b995-727ba11370be', 42, '2026-12-25 15:35:45.275+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":0}', '\xd40d9034797026f5d53c78e74e74497b4e41dabcf3636f181f1e6fc6c95f037f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 43, '2026-12-25 15:35:45.295+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":"green-ku","seat":0,"to_seat":0}', '\xd885dec5c576e8117a8bad1e91ca94f845fc1567abf8e566b6aebc609cdda3fd'),
	('01da5e30-094e-48d1-b995-727ba11370be', 44, '2026-12-25 15:35:45.295+00', 'turn_started', '{"seat":1,"turn":14}', '\x1d229a1a570a1fd5699295c12deed75f8eb33a050c49c2b2e93b5f8142919b4f'),
	('01da5e30-094e-48d1-b995-727ba11370be', 45, '2026-12-25 15:35:45.319+00', 'slapped', '{"by":"player","card":"yellow-ku","seat":1,"wild":"any-any"}', '\x391ae5eb4cc9b18ade45d93aa7b6b933cb9c4111a7e67bdd328a1113ec7de4f2'),
	('01da5e30-094e-48d1-b995-727ba11370be', 46, '2026-12-25 15:35:45.339+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":1}', '\x027db105eeb1497387658f2e350774bef6e6c3176494de0307bff4c46152d8f7'),
	('01da5e30-094e-48d1-b995-727ba11370be', 47, '2026-12-25 15:35:45.355+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":16,"replaced":"purple-laka","seat":1,"to_seat":1}', '\x083803041f2289a1cd69f8722d2afbc9c9b3c24d45e1acdeb4a121970543c6e0'),
	('01da5e30-094e-48d1-b995-727ba11370be', 48, '2026-12-25 15:35:45.355+00', 'turn_started', '{"seat":0,"turn":15}', '\x8b905d082ef5decc4ee3c367422d997c36d440f2e54cdc6f160cd266a33062b9'),
	('01da5e30-094e-48d1-b995-727ba11370be', 49, '2026-12-25 15:35:45.379+00', 'slapped', '{"by":"player","card":"yellow-laka","seat":0,"wild":"blue-any"}', '\x0d982403a6131d8c07b7f3321e5ddd664693a3291427f06c644d677a0b8b2f84'),
	('01da5e30-094e-48d1-b995-727ba11370be', 50, '2026-12-25 15:35:45.394+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":0}', '\x5daafa6198c060319a87979c95da48ecef42a29f08480999bf505efd4f3b2568'),
	('01da5e30-094e-48d1-b995-727ba11370be', 51, '2026-12-25 15:35:45.419+00', 'card_played', '{"by":"player","card":"blue-any","free_on_turn":17,"replaced":"purple-ku","seat":0,"to_seat":0}', '\xfb1ac1c9a78b4bd6a2cc47a82a84a04f71d0a3317fd4a9af421af1cc52ac0163'),
	('01da5e30-094e-48d1-b995-727ba11370be', 52, '2026-12-25 15:35:45.419+00', 'turn_started', '{"seat":1,"turn":16}', '\x41eddbedda73315a4287d4acb2616bef8594f81bead09c128ff4469d7d0ea780'),
	('01da5e30-094e-48d1-b995-727ba11370be', 53, '2026-12-25 15:35:45.439+00', 'slapped', '{"by":"player","card":"blue-ku","seat":1,"wild":"red-any"}', '\x2026399d5cc24ea75c9a7a74038fe8c1adc7601dc4fb54aaea253bac8ca1e803'),
	('01da5e30-094e-48d1-b995-727ba11370be', 54, '2026-12-25 15:35:45.466+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":1}', '\x42773935fe8a2da9f9f706a051e51a5b39a3e043c209c4dede8c726f26864398'),
	('01da5e30-094e-48d1-b995-727ba11370be', 55, '2026-12-25 15:35:45.489+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":"purple-kane","seat":1,"to_seat":1}', '\x6fbe824c50a7971425935c6d6019876fe8324da243c09df96527a398abae38c1'),
	('01da5e30-094e-48d1-b995-727ba11370be', 56, '2026-12-25 15:35:45.489+00', 'turn_started', '{"seat":0,"turn":17}', '\xf55e1d35c2786cebc8e2bcf0cb95793ff67f9b8b99b05cb3d13d35c11a872620'),
	('01da5e30-094e-48d1-b995-727ba11370be', 57, '2026-12-25 15:35:45.507+00', 'card_drawn', '{"by":"player","card":"yellow-laka","from":"deck","seat":0}', '\x4da2057a75b700e96e240e092d64139b0a444be32d3a461c5b7cec019611d5b9'),
	('01da5e30-094e-48d1-b995-727ba11370be', 58, '2026-12-25 15:35:45.528+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":"blue-any","seat":0,"to_seat":0}', '\x1f791f574081add346b46780f1973de31090460e17341d80b0b2cd3060768817'),
	('01da5e30-094e-48d1-b995-727ba11370be', 59, '2026-12-25 15:35:45.528+00', 'turn_started', '{"seat":1,"turn":18}', '\x30153467531cec9d4c0b09f4ad08d891ce391503bddc310e69741e58b1e2a047'),
	('01da5e30-094e-48d1-b995-727ba11370be', 60, '2026-12-25 15:35:45.559+00', 'card_drawn', '{"by":"player","card":"blue-laka","from":"deck","seat":1}', '\x673dd7668a41bce293695fdee12f9046776e37612dccdf4c093018bbb42a1f12'),
	('01da5e30-094e-48d1-b995-727ba11370be', 61, '2026-12-25 15:35:45.579+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":"blue-lono","seat":1,"to_seat":1}', '\xfb802edd653e245e25e372c8d3c0f010c76a26471a48864b819bc1622bf12eb2'),
	('01da5e30-094e-48d1-b995-727ba11370be', 62, '2026-12-25 15:35:45.579+00', 'turn_started', '{"seat":0,"turn":19}', '\xb468d27ada7e465ed9a66c1f465e11e7d5f61ba003379b1c7745e8fbe2c342c5'),
	('01da5e30-094e-48d1-b995-727ba11370be', 63, '2026-12-25 15:35:45.603+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":0}', '\x0ea1eba0ef13578712347e68c6960b476093dc14d5748fd9da1796f9524e24e6'),
	('01da5e30-094e-48d1-b995-727ba11370be', 64, '2026-12-25 15:35:45.623+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":"green-lono","seat":0,"to_seat":0}', '\x9a8c42ba670f51c6f9f07249d74a3bb62c2528352cef91d4e7dd65fd9b17a051'),
	('01da5e30-094e-48d1-b995-727ba11370be', 65, '2026-12-25 15:35:45.623+00', 'turn_started', '{"seat":1,"turn":20}', '\x44619cf766c1febff53f83804b78d9b70382aa43d7f24548b8b9846876805d7c'),
	('01da5e30-094e-48d1-b995-727ba11370be', 66, '2026-12-25 15:35:45.644+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":1}', '\xebc3066931d20acc53e82f30f6d859256f825c19fb454bdbb9346b630e4e022e'),
	('01da5e30-094e-48d1-b995-727ba11370be', 67, '2026-12-25 15:35:45.676+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":"blue-laka","seat":1,"to_seat":1}', '\x23bcb0d1595874dad523646298c3aead77cd1c5ca0239a946bb27821489cbae6'),
	('01da5e30-094e-48d1-b995-727ba11370be', 68, '2026-12-25 15:35:45.676+00', 'turn_started', '{"seat":0,"turn":21}', '\x3f111dfd9c8309341646074ae6da688af56f0233bfb2ce5d580993b3b1589c9c'),
	('01da5e30-094e-48d1-b995-727ba11370be', 69, '2026-12-25 15:35:45.699+00', 'slapped', '{"by":"player","card":"yellow-laka","seat":0,"wild":"any-lono"}', '\xd2415535ef8aa224817081b5b1d77564e7c4aeef1d522e929e56b54385a10bae'),
	('01da5e30-094e-48d1-b995-727ba11370be', 70, '2026-12-25 15:35:45.718+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":0}', '\x3db8aa2323fcb7b8c7c630111af98797288ebbb2bd0a8efd945b2d3340381dda'),
	('01da5e30-094e-48d1-b995-727ba11370be', 71, '2026-12-25 15:35:45.741+00', 'card_played', '{"by":"player","card":"any-lono","free_on_turn":23,"replaced":"green-ku","seat":0,"to_seat":0}', '\xb6bf6c994b9d7908ad394ef61bb179defe138feeac361747cfd856b8e656ec50'),
	('01da5e30-094e-48d1-b995-727ba11370be', 72, '2026-12-25 15:35:45.741+00', 'turn_started', '{"seat":1,"turn":22}', '\x559b4356fd1056ac938605bf77556f56557ee7b50c043129e944876e79d1cebe'),
	('01da5e30-094e-48d1-b995-727ba11370be', 73, '2026-12-25 15:35:45.777+00', 'slapped', '{"by":"player","card":"yellow-ku","seat":1,"wild":"any-ku"}', '\xe2f4607335aa7c08cc5b52dd836c192e90921d0f205b17ba54f07c09518e12a6'),
	('01da5e30-094e-48d1-b995-727ba11370be', 74, '2026-12-25 15:35:45.808+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":1}', '\x53297599f4238f33dc68d089f5feed820652b01dc627e87b118caabb54bead21'),
	('01da5e30-094e-48d1-b995-727ba11370be', 75, '2026-12-25 15:35:45.839+00', 'card_played', '{"by":"player","card":"any-ku","free_on_turn":24,"replaced":"purple-maui","seat":1,"to_seat":1}', '\x9e2313fe3cae70e6186b793529a6105ea94adde12820b9e0c982a17b6c0d8928'),
	('01da5e30-094e-48d1-b995-727ba11370be', 76, '2026-12-25 15:35:45.839+00', 'turn_started', '{"seat":0,"turn":23}', '\xa77097f29f4cc256cb1a2f21ffa4885ffa644ac7fef5d696b821eca04559fec4'),
	('01da5e30-094e-48d1-b995-727ba11370be', 77, '2026-12-25 15:35:45.859+00', 'slapped', '{"by":"player","card":"red-maui","seat":0,"wild":"yellow-any"}', '\x4498970fed91d513fafafdaa87f643ee73f6fb5421fa36f1b2eebbc806b0af3a'),
	('01da5e30-094e-48d1-b995-727ba11370be', 78, '2026-12-25 15:35:45.878+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":0}', '\x2469a1efb5b5f1d44be8e0d9ad0063dbcecb50e6a47a27eebaea4c9d917c07ab'),
	('01da5e30-094e-48d1-b995-727ba11370be', 79, '2026-12-25 15:35:45.891+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":"blue-maui","seat":0,"to_seat":0}', '\xa45df83980a0a6119958ba2fbd414ad3ec01508a5accfac0c1a6b45346dd751d'),
	('01da5e30-094e-48d1-b995-727ba11370be', 80, '2026-12-25 15:35:45.891+00', 'turn_started', '{"seat":1,"turn":24}', '\xbe34cf75e756e3a52306d5084e5ec0dcb3539730b858f6598910c4b60d766993'),
	('01da5e30-094e-48d1-b995-727ba11370be', 81, '2026-12-25 15:35:45.919+00', 'slapped', '{"by":"player","card":"yellow-maui","seat":1,"wild":"any-any"}', '\xbee0a6971cca3f72d70198273e52a3461a8d4c9ef96f7edeb6e21d6600cb2221'),
	('01da5e30-094e-48d1-b995-727ba11370be', 82, '2026-12-25 15:35:45.943+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":1}', '\xa57388ecfc9f551059c2a1bdfb5d770830c1ce40aab8c7f99efc213c95f08d56'),
	('01da5e30-094e-48d1-b995-727ba11370be', 83, '2026-12-25 15:35:45.971+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":null,"replaced":"any-any","seat":1,"to_seat":1}', '\x14fe2544716afa6eb410ffe695861d7a5f07eba7ea65d3ca01d0a9533ac8dfe8'),
	('01da5e30-094e-48d1-b995-727ba11370be', 84, '2026-12-25 15:35:45.971+00', 'turn_started', '{"seat":0,"turn":25}', '\x840c9c3a8a1d01dd9f18738e490b392383d5ff4a110717784258dc2ca263cfeb'),
	('01da5e30-094e-48d1-b995-727ba11370be', 85, '2026-12-25 15:35:45.99+00', 'card_drawn', '{"by":"player","card":"yellow-laka","from":"deck","seat":0}', '\xb861c9655646a4f7a37dcaa0a94ec91035c408bc6703ad1e5e2661f8c96852cd'),
	('01da5e30-094e-48d1-b995-727ba11370be', 86, '2026-12-25 15:35:46.009+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":"green-lono","seat":0,"to_seat":0}', '\xe316e5f73035afefb6e6b1ec032d4c72592188a5fee103c8c5e2c5c15bfdfb84'),
	('01da5e30-094e-48d1-b995-727ba11370be', 87, '2026-12-25 15:35:46.009+00', 'turn_started', '{"seat":1,"turn":26}', '\xf032c4a66f50d67c05fad1fbb42ceb3eace01650fb02457ab9106488806e976a'),
	('01da5e30-094e-48d1-b995-727ba11370be', 88, '2026-12-25 15:35:46.035+00', 'slapped', '{"by":"player","card":"purple-lono","seat":1,"wild":"any-maui"}', '\xdef23a4047a4e62ec616e9619a8d443b5cda97dcc38c2703a9184f953f37a52d'),
	('01da5e30-094e-48d1-b995-727ba11370be', 89, '2026-12-25 15:35:46.053+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":1}', '\x392a5e738d93c7b5ee0424f7e1eec64e06c843584d2f915f94ded9e247ad182c'),
	('01da5e30-094e-48d1-b995-727ba11370be', 90, '2026-12-25 15:35:46.08+00', 'card_played', '{"by":"player","card":"any-maui","free_on_turn":28,"replaced":"green-kane","seat":1,"to_seat":1}', '\x0be8415f889f32684f0f4ecc9ea22f2e977c2d8e5612c8ea6bb788ca6a910d4c'),
	('01da5e30-094e-48d1-b995-727ba11370be', 91, '2026-12-25 15:35:46.08+00', 'game_finished', '{"reason":"family_complete","winner":1}', '\x4d062bf19c264e513b3e9a3305cb67f8eeaf2a2966761e9060ba9d3b44d826eb'),
	('6b32d873-fd58-808a-8034-ddc91503c244', 1, '2026-12-25 15:35:46.105+00', 'game_created', '{"commitment":"bcb8b5a240275b04646f8e7b7eed7254f7863ece628e00ca29f4aaee9fb759da","game_id":"6b32d873-fd58-808a-8034-ddc91503c244","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":{"of":"01da5e30-094e-48d1-b995-727ba11370be","winner":"221b8cf5-1105-4ec8-91d4-2ec498b65816"},"rules_version":1}', '\x0751a5c7359ae5d93465b13be25b89356b945a657d52638fc2db4e56a9f0b2e6'),
	('6b32d873-fd58-808a-8034-ddc91503c244', 2, '2026-12-25 15:35:46.105+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\x6c4a67409358a63cfb307936340cfc8931d5a2f3a287c37e39e831ee959156d0'),
	('6b32d873-fd58-808a-8034-ddc91503c244', 3, '2026-12-25 15:35:46.122+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","seat":1}', '\x0094b5ee2f8da8663862c1dd8291336b011ad18512a6b836da944f9ad4d6152e'),
	('6b32d873-fd58-808a-8034-ddc91503c244', 4, '2026-12-25 15:35:46.122+00', 'cards_dealt', '{"deck":["purple-maui","green-kane","purple-kane","green-laka","purple-ku","purple-kane","purple-maui","blue-lono","yellow-laka","yellow-lono","green-maui","green-ku","blue-ku","green-ku","blue-laka","red-ku","green-lono","purple-laka","yellow-maui","green-maui","green-lono","blue-maui","yellow-kane","red-laka","yellow-laka","green-laka","blue-maui","purple-lono","red-lono","red-laka","purple-maui","blue-laka","blue-ku","red-laka","red-maui","blue-laka","yellow-ku","purple-lono","green-maui","red-lono","blue-lono","purple-laka","purple-ku","green-kane","yellow-kane","yellow-kane","yellow-maui","red-kane","red-kane","yellow-lono","green-kane","green-ku","purple-ku","yellow-ku","blue-kane","blue-kane","red-ku","green-laka","blue-kane","yellow-lono","green-lono","red-ku","red-maui","purple-lono","red-maui","blue-maui","purple-laka","blue-ku","blue-lono"],"hands":[["purple-kane","red-lono","yellow-maui"],["red-kane","yellow-laka","yellow-ku"]],"wilds":["red-any","any-maui","any-ku","any-any","any-laka","blue-any","purple-any","any-kane","any-lono","yellow-any","any-any","green-any"]}', '\x73bc6115e61f5e3ce895d83a9affe70cc91b8f23b426d099083817cec405d31b'),
	('6b32d873-fd58-808a-8034-ddc91503c244', 5, '2026-12-25 15:35:46.122+00', 'turn_started', '{"seat":1,"turn":1}', '\x04227e30860de47ec8077e28218a0c1a9f9bbe24289553d8755917af753c3cb6'),
	('6c310b35-a71e-4340-802a-91407c67988c', 1, '2026-12-25 15:35:46.139+00', 'game_created', '{"commitment":"69e1c2783c5ce11b5e73ca1ab075732cca46016dcbd7260ce4b7dfa2a455d900","game_id":"6c310b35-a71e-4340-802a-91407c67988c","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":true,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x86511b0d02af97e914dadcb0ad3c54032dbff199737f3e018a54eb8352d80eb4'),
	('6c310b35-a71e-4340-802a-91407c67988c', 2, '2026-12-25 15:35:46.139+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\x74e910e779b0be694dc24775a7688136607be2a2c436093d3bbedcb6cb3ac1a6'),
	('6c310b35-a71e-4340-802a-91407c67988c', 3, '2026-12-25 15:35:46.154+00', 'game_cancelled', '{"reason":"host_left"}', '\xa4e430ab9c14735414352a5a59894b8989df86d651990934eac2c499a569bc70'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 1, '2026-12-25 15:35:46.185+00', 'game_created', '{"commitment":"9bcb7f45bf937e138bcfb7f27d7c22186989cc8fc406d463ef4482ba67e6bdcc","game_id":"a5be1368-1534-4957-b7a3-42595b2c211a","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x2b47b0686db7b8c059ced8e5e16bfb751c33cf8871de3be68eb62ac029571ea1'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 2, '2026-12-25 15:35:46.185+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\xeb1f155c12547b10645b272a29f738784032ebecacaf4cd9a68fce61d62b7cf9'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 3, '2026-12-25 15:35:46.196+00', 'player_joined', '{"bot":null,"entropy":"4935bcdcaef24600818389b2eb82f7b3","player_id":"e754ed92-3af6-495c-821f-b56abd7e02b2","seat":1}', '\x80ef96c0e247fa50d7eb00c4ade5b861f106809fd07692c406697d3fcded8ec9'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 4, '2026-12-25 15:35:46.196+00', 'cards_dealt', '{"deck":["yellow-lono","any-maui","green-any","yellow-lono","green-maui","any-lono","purple-kane","yellow-maui","red-ku","purple-laka","yellow-any","yellow-maui","yellow-maui","purple-ku","red-kane","purple-any","green-laka","blue-lono","blue-maui","any-any","red-ku","any-ku","yellow-kane","blue-kane","blue-lono","purple-ku","any-kane","blue-kane","green-lono","red-lono","blue-ku","yellow-laka","red-any","blue-maui","red-ku","purple-kane","purple-maui","purple-laka","green-maui","green-ku","yellow-laka","red-maui","red-laka","yellow-lono","red-lono","blue-laka","yellow-ku","green-ku","red-laka","purple-maui","purple-lono","any-laka","green-lono","blue-laka","purple-lono","blue-lono","blue-ku","green-ku","purple-lono","red-maui","red-kane","yellow-laka","blue-laka","red-laka","green-lono","green-kane","purple-maui","red-maui","yellow-kane","green-laka","blue-maui","red-lono","purple-kane","purple-ku","green-laka","red-kane","any-any","blue-any","green-kane","green-maui","yellow-ku"],"hands":[["green-kane","blue-ku","blue-kane"],["purple-laka","yellow-kane","yellow-ku"]],"wilds":[]}', '\x2abef8795fe9091321b1823261cb6af38d0833e855af923976391fbe16a531e6'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 5, '2026-12-25 15:35:46.196+00', 'turn_started', '{"seat":0,"turn":1}', '\xb00ac07e57769038f969bef301af75fa69c7aa9168744b62dd08dae611dd4745'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 6, '2026-12-25 15:35:46.218+00', 'seat_out', '{"reason":"resigned","seat":1}', '\x974ea1bb65f2865a2e9bfa8792e5ec88bd1f65742dd653238e4f850945f453ca'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 7, '2026-12-25 15:35:46.218+00', 'game_finished', '{"reason":"last_seat_left","winner":0}', '\x11d9b51971366bc3220e438586a6896c129b7d47ef191fbe9cf984c8b16c6bde'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 1, '2027-01-05 09:30:00+00', 'game_created', '{"commitment":"59a11ce253da4f1baa4f80e0ece4b90961a2a52ff54904c3f56a2f4c2f659892","game_id":"2973e954-da8a-3a54-f7ac-873a5fbf6653","options":{"early_attacks":true,"first_seat":null,"lockout_turns":2,"max_turns":12,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xcd15d55fbccc69780220345be400eda8c93fb44363fd3877feb35dbd31d1d723'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 2, '2027-01-05 09:30:00+00', 'player_joined', '{"bot":null,"entropy":"2854728959","player_id":"a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e","seat":0}', '\x122bc6c7e8f234fd01219f16e78092f20c29aad5d6ca3f726ef19015b775658a'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 3, '2027-01-05 09:30:00+00', 'player_joined', '{"bot":null,"entropy":"1427788735","player_id":"70b14d4b-d785-de17-bb63-769cb606b162","seat":1}', '\x35a8a747bc3ddb56afbad1ffcd28d246e4102079f90a22e73323195bf4431274'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 4, '2027-01-05 09:30:00+00', 'player_joined', '{"bot":null,"entropy":"510000960","player_id":"529abb07-62e0-b389-f92d-a180397aa0ea","seat":2}', '\x60f2e049dd49ea233bb23fb4c599519dc7a4e4181a94760d409dfed5f5f1921e'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', 1, '2026-12-25 15:35:46.468+00', 'game_created', '{"commitment":"31b74c95babf44771ae9d1affd9d6db5dd276cff909795138b418d1fe89ba94a","game_id":"6dcb220d-1443-4271-8c9d-5e1fdb9507c5","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":true,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xbbf04a13a013763cd2dd8d12966f83c0592f024a7e7bf5a96e669003c51d7087'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', 2, '2026-12-25 15:35:46.468+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\xf04758f8a2e97e1bb6bf84561b7081c7f860e3b0e167b80ff9a54266a3509d82'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', 3, '2026-12-25 15:35:46.475+00', 'player_joined', '{"bot":"easy","entropy":"","player_id":null,"seat":1}', '\x76d4898a1b29935898e8ac1d87bfd6759309bc5042094d81d2bf96adf3444e46'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 5, '2027-01-05 09:30:00+00', 'cards_dealt', '{"deck":["green-laka","green-lono","red-ku","yellow-kane","any-any","blue-laka","blue-any","blue-maui","any-laka","purple-ku","yellow-maui","red-laka","red-laka","green-ku","yellow-laka","yellow-maui","red-maui","purple-kane","yellow-lono","yellow-kane","yellow-laka","blue-lono","red-ku","purple-lono","any-maui","red-kane","red-maui","green-lono","red-any","green-kane","red-ku","green-laka","yellow-ku","purple-laka","green-maui","any-kane","blue-laka","blue-kane","blue-maui","green-ku","purple-lono","purple-kane","purple-lono","green-kane","green-maui","purple-kane","purple-maui","purple-maui","purple-laka","green-kane","purple-maui","blue-lono","yellow-ku","yellow-any","red-kane","blue-maui","yellow-maui","red-maui","blue-laka","blue-ku","blue-kane","any-ku","yellow-lono","yellow-lono","purple-ku","blue-ku","purple-any","red-lono","green-maui","blue-ku","red-lono","green-lono","purple-ku","purple-laka","yellow-kane","green-laka","green-any","any-lono"],"hands":[["any-any","blue-lono","yellow-laka"],["red-laka","blue-kane","red-lono"],["red-kane","yellow-ku","green-ku"]],"wilds":[]}', '\x7a30d9be545702f6c030990829e8574d566c5358a63e7df2d8e7faf72d447c32'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 6, '2027-01-05 09:30:00+00', 'turn_started', '{"seat":2,"turn":1}', '\xc5b5694c50694be43c0cfed60c703382a86d08da8e73b3480e700298e96e6c7d'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 7, '2027-01-05 09:30:23.717+00', 'pickup_refused', '{"card":null,"code":"discard_empty","seat":2}', '\x6f0b2a02047e81fd3fa90d860999e5a0ac4b04ee615e420a0eec5b7d281ba656'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 8, '2027-01-05 09:31:07.466+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":2}', '\xe03b53945bafb23215c2d903208de67e3f72336a21610c4ba33c3a24a21560b9'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 9, '2027-01-05 09:31:09.472+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xc92e5f9c5b070c941b23e3bbc38d4517d247a7289a68e81660d5b1408bc29a7e'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 10, '2027-01-05 09:31:09.472+00', 'turn_started', '{"seat":0,"turn":2}', '\x65975b07566cf6a72ea756d6a742a7e8a8b016eb24035a33e3bb0a12926607b2'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 11, '2027-01-05 09:32:24.029+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":0}', '\x9f8f7e2d9d26b0195e87b0bb2f5b9d58a41c2e2e4fac92e72dd2f7f456519e70'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 12, '2027-01-05 09:32:36.179+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":4,"replaced":"red-kane","seat":0,"to_seat":2}', '\x25f52f83c9da22a8c6b8b19c1dd7d7238962c2bfc3ba618eebe7079ed8bbe47e'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 13, '2027-01-05 09:32:36.179+00', 'turn_started', '{"seat":1,"turn":3}', '\xbbd5e06b1de5529dd66d55f98689e1fb2fe96602b3673e071ee9da91cac66359'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 14, '2027-01-05 09:33:40.641+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":1}', '\x61c2dc5114f6b72c0575e7adda325522c76ff9d29f1159556bfe295b9853fa37'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 15, '2027-01-05 09:34:24.91+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xcf255f7b73432690c5485525fdb63aadd02d5755ccfe0b14c4a64d866a3b4ec4'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 16, '2027-01-05 09:34:24.91+00', 'turn_started', '{"seat":2,"turn":4}', '\x319bd2163dbf9570c17a49eddc9872265998f7154bcc78c2ffe20f5facab6104'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 17, '2027-01-05 09:35:42.41+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":2}', '\xdc8e7252ccb791dea8b26e3eb6c063c7677b6b7ce2137259eda78da40a64ae58'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 18, '2027-01-05 09:36:49.184+00', 'card_played', '{"by":"player","card":"yellow-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xd58b6b94eb161d6e58e24d6541e45301c7bdd7def08b3729a96acb1a762a6a09'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 19, '2027-01-05 09:36:49.184+00', 'turn_started', '{"seat":0,"turn":5}', '\x6edb0fae06aaa0b1cb137892aede9e844b530fd20a4dc2f145de0627d5417969'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 20, '2027-01-05 09:37:44.608+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"discard","seat":0}', '\x3684258ceee4ff2cd9aeab2503b2a931d2612e95bc4ffec4f539fa16ba2010b0'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 21, '2027-01-05 09:38:11.522+00', 'card_played', '{"by":"player","card":"yellow-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xf463a314f551752303e0378f185b72acac9bf8b7e03dd21d801553db9e0cca93'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 22, '2027-01-05 09:38:11.522+00', 'turn_started', '{"seat":1,"turn":6}', '\x42ad9c0eb778d8ac0e83742debef2f2c919be8723dc00068592da4d09c1ecdc4'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 23, '2027-01-05 09:38:57.533+00', 'card_drawn', '{"by":"player","card":"any-any","from":"deck","seat":1}', '\x7df01fd00f8d9869570a5061a5fc3d599ec33ce1d4415f7dcf063b66da4473d7'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 24, '2027-01-05 09:39:32.996+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":null,"replaced":null,"seat":1,"to_seat":2}', '\x0ebd6077545d7d269628243b1bca3d8b6c4fb4578e27d01451bf208658f31539'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 25, '2027-01-05 09:39:32.996+00', 'turn_started', '{"seat":2,"turn":7}', '\xbb732e3f22cab7c62d871b7fd24afe723af07d2f40a40039b58e4fdf416070f5'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 26, '2027-01-05 09:40:55.26+00', 'card_drawn', '{"by":"player","card":"blue-laka","from":"deck","seat":2}', '\xa28dce23c00cec3ae5a67688d06d494e8dfe068af432be49e9946283381bfa09'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 27, '2027-01-05 09:41:20.8+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xf8338c5e9f6b2cb176475d1a54577789f154bd1f7f8fd05f15751fddccdb5612'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 28, '2027-01-05 09:41:20.8+00', 'turn_started', '{"seat":0,"turn":8}', '\x576aca861b607259b45e137558a3ad51a4c1c0526cd8b3762e540ba2faad3c33'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 29, '2027-01-05 09:42:39.436+00', 'card_drawn', '{"by":"player","card":"blue-any","from":"deck","seat":0}', '\xba39651c727e39243694427a2368ec1c4216d5fa2e8584ec5fafc65366896fdf'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 30, '2027-01-05 09:42:53.675+00', 'card_played', '{"by":"player","card":"blue-any","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x3c38346b59227727a50ba5d76fc37d07c1277d7381e7bc9ebee2119f8d2d37ad'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 31, '2027-01-05 09:42:53.675+00', 'turn_started', '{"seat":1,"turn":9}', '\x8b23008e22798e592b658445aa1771e7aeb8f85295b27c32ec00e1c8f0cbc8d8'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 32, '2027-01-05 09:43:22.936+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":1}', '\x3d765e5d865ec64aded26f94bdda545db1fedcb68997661fa89a59086d75e322'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 33, '2027-01-05 09:44:46.046+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xe3dd6ece7fb583bd1aa3d092dee52249bfafe292c87ebf2bf5646d58e78fa85f'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 34, '2027-01-05 09:44:46.046+00', 'turn_started', '{"seat":2,"turn":10}', '\x6d37f0738928c22888c54da54ac60b48276f88edfe4e8deee55b9b4e4532bb9d'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 35, '2027-01-05 09:46:05.312+00', 'pickup_refused', '{"card":null,"code":"discard_empty","seat":2}', '\x087ea057c4d2fdd248c780eaae64dab91a056dd280f7de97abd8f80b489a01e4'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 36, '2027-01-05 09:46:14.487+00', 'card_drawn', '{"by":"player","card":"any-laka","from":"deck","seat":2}', '\xe65e97ca0b97471e729fae9aaaa3335f426db2cc011df81a49e3854881674500'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 37, '2027-01-05 09:46:41.539+00', 'card_played', '{"by":"player","card":"any-laka","free_on_turn":12,"replaced":"yellow-laka","seat":2,"to_seat":0}', '\x332ca08fa99e1b15d08dfb35b7fca179fb4c362f184557c9672bafe45777eaef'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 38, '2027-01-05 09:46:41.539+00', 'turn_started', '{"seat":0,"turn":11}', '\x18f1e035dd5d40be599abbda9f4d625db13487efa59dcc6fd1f89728173af914'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 39, '2027-01-05 09:48:00.599+00', 'pickup_refused', '{"card":"yellow-laka","code":"discard_locked","seat":0}', '\xbcc80eaaa8a24c6424d1d3e99e90623ab41c1c1627b76403b49547de25734df0'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 40, '2027-01-05 09:49:33.685+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":0}', '\x7da26d15c31fa292fc9f8cb6451cfe60e7aa1998734666115f680588b07ba5b6'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 41, '2027-01-05 09:51:02.086+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xacebef3fadfab70721a8d8bd8ccfbeabe2a6764eebd010c201429703e6afe3f7'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 42, '2027-01-05 09:51:02.086+00', 'turn_started', '{"seat":1,"turn":12}', '\x7e73630c1157c0a3dc6b422c3a6061c38da45ad947d13d2e8a9406053b4a390a'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 43, '2027-01-05 09:52:20.822+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":1}', '\x7a2a182878bfb719823e9b0334dc3dc409e6a1b71f0be40a19fa5bdc759b3efa'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 44, '2027-01-05 09:53:10.305+00', 'card_played', '{"by":"player","card":"yellow-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xda71112db00d6f497f6aa059c9865eadb84ad448c09baf84615c4521285ed024'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 45, '2027-01-05 09:53:10.305+00', 'game_finished', '{"reason":"max_turns","winner":null}', '\x8ce58d91d502cd0de276feeae5a0f5fbdb8bb2f9fd8d364d9ef94fb59b4b0278'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', 4, '2026-12-25 15:35:46.48+00', 'player_joined', '{"bot":null,"entropy":"788b8c9f56634fb4b4bbbe22b1cce4ac","player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","seat":2}', '\x58e099c20057bf1a4de8d84d569af542aabc924e100eb206e2ad6bee1e3140a4'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 1, '2026-12-25 15:35:46.487+00', 'game_created', '{"commitment":"a80678e4a72fb7af9472ec36667c5bd03e6d23d0318df837df620c788cfe983d","game_id":"e97ac344-fc2a-466d-aeda-9bd3c76e2131","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":true,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":null},"rematch":null,"rules_version":1}', '\x3cf1ee46eb08b092cead0a3304cc5b3c195d60a173c94e92f8f3bef356bef200'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 2, '2026-12-25 15:35:46.487+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","seat":0}', '\xa18333ec011d6c9a7e9b88959d82afd32757dd4e02513e484f3360c7fb1d0644'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 3, '2026-12-25 15:35:46.493+00', 'player_joined', '{"bot":"normal","entropy":"","player_id":null,"seat":1}', '\x68185b8aaf93b1284caf286e77c05fbca066e354969019352e9a4bee58bcf973'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 4, '2026-12-25 15:35:46.493+00', 'cards_dealt', '{"deck":["red-laka","blue-kane","red-kane","purple-lono","any-any","red-lono","purple-lono","blue-laka","blue-any","yellow-lono","green-kane","blue-ku","yellow-maui","green-ku","any-ku","blue-kane","any-kane","green-maui","yellow-laka","yellow-ku","red-kane","purple-kane","purple-maui","green-ku","blue-ku","green-laka","purple-laka","yellow-kane","blue-lono","green-maui","any-maui","red-kane","green-any","purple-laka","red-ku","green-lono","blue-maui","blue-lono","purple-kane","yellow-maui","purple-laka","yellow-laka","purple-kane","purple-maui","purple-ku","purple-ku","blue-ku","red-lono","red-maui","red-maui","green-lono","yellow-laka","red-maui","blue-lono","yellow-lono","red-any","red-ku","any-lono","any-laka","red-laka","blue-kane","yellow-maui","yellow-ku","green-maui","purple-ku","green-kane","green-kane","green-laka","blue-laka","purple-lono","purple-any","red-lono","purple-maui","red-laka","yellow-lono","green-ku","yellow-ku","blue-laka","blue-maui","yellow-any","red-ku"],"hands":[["yellow-kane","yellow-kane","blue-maui"],["any-any","green-laka","green-lono"]],"wilds":[]}', '\x8b5845ff5254ef56b5854a3cab099553edaa29f0f465c4ff467d8bdbef7959b9'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 5, '2026-12-25 15:35:46.493+00', 'turn_started', '{"seat":0,"turn":1}', '\x8a59c4161bf9e2af8c602c868a5bc2a9f8832f938eaef907dae40a602814a05f'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 6, '2026-12-25 15:35:46.504+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\x26f5f941f7aa91620daeee87f678bd76a218732af24d263cf590acfa0e50a9f7'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 7, '2026-12-25 15:35:46.512+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x8d9805cdb07d7406cf08be5102745dacdb1fb8bb7ad6d5cef8c87ca9ebfac7cc'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 8, '2026-12-25 15:35:46.512+00', 'turn_started', '{"seat":1,"turn":2}', '\xfece71bd21d58ae5919f9021cec5d2424fb91ffd5c9338f2fe747f59477a7b98'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 9, '2026-12-25 15:35:46.517+00', 'card_drawn', '{"by":"bot","card":"blue-kane","from":"deck","seat":1}', '\xc0f61a5df07c9edf6364eaedd1da232511bc6cb00ca4d8026725ecb9d2bc3edc'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 10, '2026-12-25 15:35:46.521+00', 'card_played', '{"by":"bot","card":"green-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x7ca286bef4b2ecc1982f9545973caf3fc5a57876c5c372904d0a3479e856da63'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 11, '2026-12-25 15:35:46.521+00', 'turn_started', '{"seat":0,"turn":3}', '\x1657c3e340bb35a9c69f1323cd09fd4cd1f243a9faaca53e19b0d9156893f456'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 12, '2026-12-25 15:35:46.577+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":0}', '\xddacf632dac0005ccce54a5a24e3eeeb84242543887b46a64395adc51e870872'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 13, '2026-12-25 15:35:46.588+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xd9d804e1d69b2b8e3eacc08aa42c70b041d5fde0accdc3517f0951244523d413'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 14, '2026-12-25 15:35:46.588+00', 'turn_started', '{"seat":1,"turn":4}', '\xadc7df8f9ad0e355e3600dcdc7064c8712aaf3aee8b2cd408089c030d61ecc01'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 15, '2026-12-25 15:35:46.592+00', 'card_drawn', '{"by":"bot","card":"purple-lono","from":"deck","seat":1}', '\xdd558c61ab84f2b68cc37e438f9ec0c991dd74701d7a196a3031233670b9eb32'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 16, '2026-12-25 15:35:46.597+00', 'card_played', '{"by":"bot","card":"green-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xcc0c3e8bd04c7c83aab9b3ccfebf4cba24613f1acac1aeea3a00357780a4e65b'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 17, '2026-12-25 15:35:46.597+00', 'turn_started', '{"seat":0,"turn":5}', '\xf4a637b8b027f075b356d5e16fd73c419a7c1a40a69d4c437585d0782deefd18'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 18, '2026-12-25 15:35:46.654+00', 'card_drawn', '{"by":"player","card":"any-any","from":"deck","seat":0}', '\xd4a9de326d62a42f95a3062a15cba8d8ea56befd4005188cd4760276cc10f227'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 1, '2026-12-25 15:35:46.663+00', 'game_created', '{"commitment":"8e83361347648305b98f027feee2b9d0eb3b8212080949fcec87b02f4d47b133","game_id":"46246837-54dc-4acc-8a59-c7c63653b9d6","options":{"early_attacks":false,"first_seat":0,"lockout_turns":3,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xca2ce32b78ccbca3e303f4265e6d30ba78d32b5774557bb29eabe7cfc57b7d48'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 2, '2026-12-25 15:35:46.663+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\x1ca618f1e32d0774c96a3c92101df3c0a047052db60979c84fc1c748f3de4c2a'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 3, '2026-12-25 15:35:46.67+00', 'player_joined', '{"bot":null,"entropy":"23f40a48287f460a81c6993e5fa8c9ec","player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","seat":1}', '\x2261df8a826e0aaac7ced673de841bd5132fa474720aabd10bc11cdd7dc8b442'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 4, '2026-12-25 15:35:46.678+00', 'player_joined', '{"bot":null,"entropy":"2816ef57515544919291a9100a9ea25c","player_id":"0315616d-1c94-46a1-b957-bbced6efc901","seat":2}', '\x3e9e702a53b33f6233a697664a083fb96895236698f827227e535134d7c4c71a'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 5, '2026-12-25 15:35:46.678+00', 'cards_dealt', '{"deck":["green-maui","red-ku","yellow-lono","blue-laka","red-laka","yellow-kane","red-laka","red-maui","purple-ku","red-lono","red-laka","purple-maui","yellow-maui","yellow-lono","red-lono","purple-ku","yellow-laka","purple-lono","purple-kane","green-ku","green-lono","blue-ku","yellow-lono","blue-maui","yellow-ku","yellow-ku","blue-ku","red-kane","green-kane","green-kane","green-lono","blue-lono","purple-maui","blue-lono","purple-laka","green-ku","green-laka","purple-ku","purple-laka","blue-kane","green-maui","green-maui","green-laka","yellow-ku","red-ku","red-maui","purple-maui","green-kane","yellow-maui","yellow-laka","green-ku","blue-kane","red-kane","purple-lono","blue-maui","yellow-kane","green-lono","blue-laka","blue-laka","yellow-kane","blue-maui","blue-ku","red-maui","yellow-laka","red-kane","blue-kane"],"hands":[["purple-lono","red-lono","red-ku"],["blue-lono","purple-laka","yellow-maui"],["purple-kane","green-laka","purple-kane"]],"wilds":["any-any","purple-any","any-any","red-any","any-lono","any-ku","any-maui","green-any","yellow-any","any-kane","blue-any","any-laka"]}', '\x6a4f11ae00d8b45aed0a163de42a4e995dc7e15a26575d2013cb2f6d00cada7f'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 6, '2026-12-25 15:35:46.678+00', 'turn_started', '{"seat":0,"turn":1}', '\xe73d6ce7ba61c4104753aeab782aff78808d72e70a23f014f25758fdf57e18b4'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 7, '2026-12-25 15:35:46.687+00', 'orders_set', '{"draw":["red-any"],"seat":1,"slap":["red-any"]}', '\x13cb65d5421296c4056e017b52ee66176220f6b4185bbcd674b9da3f51f021b4'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 8, '2026-12-25 15:35:46.697+00', 'card_drawn', '{"by":"player","card":"green-maui","from":"deck","seat":0}', '\xcad3bd828c4c38c7551f50fabb36bbf2a2d83823495264670c2f538577ed3e5e'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 9, '2026-12-25 15:35:46.706+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x3553272ca8c5f456de2d3acab54b3234d97a814c584031a40f614198be38429d'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 10, '2026-12-25 15:35:46.706+00', 'turn_started', '{"seat":1,"turn":2}', '\xcd5d59d6646e2e0ece91e576c8e21dab4d9b2d3ce89be8f3d6f607389fb46af8'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 11, '2026-12-25 15:35:46.706+00', 'card_drawn', '{"by":"orders","card":"red-ku","from":"deck","seat":1}', '\xe6e2d36afda5e3f67bacaeaf1f273acfd8c9bbbf55b3f50cf97c408c3e4a33b0'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 12, '2026-12-25 15:35:46.721+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x00c617b3dd686acc678ee4e39e023b9d89b750b7351d161502fee001602117e2'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 13, '2026-12-25 15:35:46.721+00', 'turn_started', '{"seat":2,"turn":3}', '\x1034231c4fa15688be8e3aeac4412f56aeca9be147e0281d3f2b9b6af922df83'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 14, '2026-12-25 15:35:46.737+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":2}', '\x659e6187d26041d81b2d35073f1defdf449a631d0ce4e521ccf729d33220f6f2'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 15, '2026-12-25 15:35:46.753+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xa1a05f4303cdd248825e60f5d83248e102c86906323b84237d814181df4586cb'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 16, '2026-12-25 15:35:46.753+00', 'turn_started', '{"seat":0,"turn":4}', '\x9fe074324e9af3c04b15bd0c344b846c754570d30846aa9d76487c05b3a439d7'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 17, '2026-12-25 15:35:46.763+00', 'card_drawn', '{"by":"player","card":"blue-laka","from":"deck","seat":0}', '\x325106c207598b0ff6db84577339fa691dcd90963d17f26ba3ad954289efa98f'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 18, '2026-12-25 15:35:46.773+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x6132ab1fa64e279f0aa66c4b4968f2eab8c9a0290aeef6774563079b1fd5462c'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 19, '2026-12-25 15:35:46.773+00', 'turn_started', '{"seat":1,"turn":5}', '\x68f2c6827dd380b44c2572818cd1a63f4402702c3073dcf941f4e3b5f64c7047'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 20, '2026-12-25 15:35:46.773+00', 'card_drawn', '{"by":"orders","card":"red-laka","from":"deck","seat":1}', '\x7dce423a8a819036b63338093baceb4dc892d584f663e81ed80dad0ab71049d6'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 21, '2026-12-25 15:35:46.786+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x6ec7c95cf89c7fb5cf492debb5ae6a204dfb9be1a1372103826a95bda01e8b63'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 22, '2026-12-25 15:35:46.786+00', 'turn_started', '{"seat":2,"turn":6}', '\x3624180cdbb34f4b0ccc375875f8e0376e4fb90a238954821962ebe1f74890f7'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 23, '2026-12-25 15:35:46.804+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":2}', '\xe40d9c0e1c8d8c371a6b7aaec69cb310d896b27eac4adf3f773e58c8fdd12478'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 24, '2026-12-25 15:35:46.82+00', 'card_played', '{"by":"player","card":"purple-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x27d12c4d47524f3aa782bafce1f4b10a0fa55aae5fd3afdac2bec868aa610e7d'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 25, '2026-12-25 15:35:46.82+00', 'turn_started', '{"seat":0,"turn":7}', '\x55035c6a78421094175cb5428a364241c8517a0d93d6794d493fbf404c7c7818'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 26, '2026-12-25 15:35:46.83+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\x0b8127f55559b9d44a3439331c6b63cbbf2acc8b9ec6273b339a53fe84961770'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 27, '2026-12-25 15:35:46.84+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xc3ecaa8f5b2e8e0c3892394e6e5ccf45aee77b975be3816acd7dba98eac98779'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 28, '2026-12-25 15:35:46.84+00', 'turn_started', '{"seat":1,"turn":8}', '\x40bc63ee6e58beebccbc6707c2eca560d7d2cd306d50674986f8dce0adc19696'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 29, '2026-12-25 15:35:46.84+00', 'card_drawn', '{"by":"orders","card":"red-maui","from":"deck","seat":1}', '\xc3a911e5858ff721e2d8d3845fb2c7e976743a55c70003d0150b37456c1a6596'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 30, '2026-12-25 15:35:46.853+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x76839132402b14789862ad7d8920b59376f11968284d5663add9ff86c6f59727'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 31, '2026-12-25 15:35:46.853+00', 'turn_started', '{"seat":2,"turn":9}', '\x7a696560bd827e4500344c63ee92fcac14f1c9a2cb75f2f5ca54e879af8b44b2'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 32, '2026-12-25 15:35:46.88+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":2}', '\xd6b1ccabb2d0607f5b5a52ef0a0e6a9d6eb2f28f45fbdc2061acf82f02ca9152'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 33, '2026-12-25 15:35:46.895+00', 'card_played', '{"by":"player","card":"purple-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xbfef982858df83f754d765ac2a74a56b67c702f6883097756b8a7b756deba4d8'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 34, '2026-12-25 15:35:46.895+00', 'turn_started', '{"seat":0,"turn":10}', '\xb2e8350a1672cb2bf94b1660b2cd418813461855d0a6683e47f69457da4d81e4'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 35, '2026-12-25 15:35:46.905+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":0}', '\x936a04000fe0e01b7652356992e281fd9faad6bbdb70ee2b3239709d4bc55826'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 36, '2026-12-25 15:35:46.916+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x759d2ed5cec481cf1083c965b7ab7afd312e5428618719d6022a2e701a0e58c0'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 37, '2026-12-25 15:35:46.916+00', 'turn_started', '{"seat":1,"turn":11}', '\x5751a4ca71ecae482a3a0e99265381399d7215ddb5c07d85f0821b77056fadcb'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 38, '2026-12-25 15:35:46.916+00', 'card_drawn', '{"by":"orders","card":"red-laka","from":"deck","seat":1}', '\x56525fdf8cae7192881e550afa98fb839629eaadbf43d282061f26a8e92187b2'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 39, '2026-12-25 15:35:46.929+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x3fa20e244b586a3ed59c312611d3aaf7b4d5c1d72028d3258d3dfb89ee380aaa'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 40, '2026-12-25 15:35:46.929+00', 'turn_started', '{"seat":2,"turn":12}', '\x4697b091fbb5a9ad3414767f49d3c7f097f600dc800f83c07bff4207a0ef266c'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 41, '2026-12-25 15:35:46.942+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":2}', '\xa053b72dc215874b98077d0aee55a53f0b4c09b874a588152a090427839957cf'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 42, '2026-12-25 15:35:46.956+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xae8f484cbe1431d7778101452e2b80d2b8f52a962b3a1a7171b7985daf9fba26'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 43, '2026-12-25 15:35:46.956+00', 'turn_started', '{"seat":0,"turn":13}', '\xf9d3998c0b29533e78284587cc6eb27e629bea4424a595d64483a57e066493d3'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 44, '2026-12-25 15:35:46.964+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":0}', '\xa78612ec37598a79023b67799374e14966509be8d9796ffeb94388d7ae019d99'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 45, '2026-12-25 15:35:46.972+00', 'card_played', '{"by":"player","card":"green-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x9dc2558aaf32bacf2ee29a985f5f9160bab4581786e1c30939277926bd919fbd'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 46, '2026-12-25 15:35:46.972+00', 'turn_started', '{"seat":1,"turn":14}', '\x063daffaf9e64ac95e176773fc3e52596b9f706c4b865dbd846379ef4954ec16'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 47, '2026-12-25 15:35:46.972+00', 'card_drawn', '{"by":"orders","card":"yellow-lono","from":"deck","seat":1}', '\xde5b41c3c882a48cc5c401847a4112c570fefd53d7d593a7b724933e9c3bd183'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 48, '2026-12-25 15:35:46.983+00', 'card_played', '{"by":"player","card":"purple-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x41bcd06fc4f5806cb6475d549b607d2bd0b6ed6869eeea4f5c0a8e7ff5f76e0b'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 49, '2026-12-25 15:35:46.983+00', 'turn_started', '{"seat":2,"turn":15}', '\x71b3eabca49b8b7800432460d7d00352a3612b6a46413b708a8229df74245224'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 50, '2026-12-25 15:35:46.997+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":2}', '\x574e95b1f8d67e6862b22a39fb4519238488411d5c46e6cab1c2e2c35749f28a'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 51, '2026-12-25 15:35:47.01+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x386451b9148776e9f2c6889c6a635bf64e222828d76633b8a015bbb61f2c58c0'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 52, '2026-12-25 15:35:47.01+00', 'turn_started', '{"seat":0,"turn":16}', '\xe9dbd37fcbe160e1f2acca4f761e2393bb256fff743518b2de0f2634e68937c1'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 53, '2026-12-25 15:35:47.019+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":0}', '\xb26354a8fe2eddae5347a587e3b98215862eac76eda04fb12914b2da2f28f3dd'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 54, '2026-12-25 15:35:47.027+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":"blue-laka","seat":0,"to_seat":0}', '\xe9697daa504b922c2280fe33f558f26c57f1d6de8271e22b8948795297d3fdca'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 55, '2026-12-25 15:35:47.027+00', 'slapped', '{"by":"orders","card":"red-laka","seat":1,"wild":"any-any"}', '\xbceeecb273e98cb376ac54346b864b338c3ed04c5330721ef71c99a0a1283270'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 56, '2026-12-25 15:35:47.027+00', 'turn_started', '{"seat":1,"turn":17}', '\x3b317f642adf936a26eb6520e4497d0d4fb01ccb7a80c18e0b73e1362ec2ccd0'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 57, '2026-12-25 15:35:47.027+00', 'card_drawn', '{"by":"orders","card":"red-laka","from":"discard","seat":1}', '\xb8885f3767e41e30b75d337fe994bf496ada813814c8b26a4b7437446ebe6c1b'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 58, '2026-12-25 15:35:47.042+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":20,"replaced":"blue-lono","seat":1,"to_seat":1}', '\x79621f398cabfc7a89fd67ba9438be29271cf3e5af54986980d0edb8bb19170e'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 59, '2026-12-25 15:35:47.042+00', 'turn_started', '{"seat":2,"turn":18}', '\xf0ba3839e8aec72b3a6a4030f0d78b04e7e3a484279ec645f6cd88669132659f'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 1, '2026-12-25 15:35:47.053+00', 'stacking_game_created', '{"commitment":"21c111d8caa33a1381fbf45899dfd2b41e79b8d3a6b51f25d4b0f4c1c8b79657","game_id":"e68b2ac1-cc04-4672-b0e7-d8c5c71355f4","rules_version":1,"setup":{"first_seat":0,"scorekeeper":"6380f865-8f14-413b-8a5e-658b4620e3e3","seats":2,"spinner_max":5,"tikis":30}}', '\xb4b8416579a1fb3528142831858652172c9f42b5f3d5db12c1ecec88d5fe3b7a'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 2, '2026-12-25 15:35:47.059+00', 'spun', '{"seat":0,"shown":2,"target":2}', '\xb53c3f5fd46672b55caa85b4e3f6383e3003a2f1faf0ea9f4d84f22a7064ee51'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 3, '2026-12-25 15:35:47.065+00', 'stack_reported', '{"fell":true,"seat":0,"stacked":1}', '\x02375bcf7c524fac32cd8e4a8f287d8a7a081b2e7af929263d672f345f049e32'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 4, '2026-12-25 15:35:47.071+00', 'spun', '{"seat":1,"shown":1,"target":1}', '\x001d3d3c6c4805fb83a26e5a112fe62f6108818e999a73173ca84645ef36118c'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 5, '2026-12-25 15:35:47.076+00', 'stack_reported', '{"fell":false,"seat":1,"stacked":1}', '\xced7838d5e94af1864feea512957328e9774c6f2c00ffd89570282daff2a71dd'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 6, '2026-12-25 15:35:47.076+00', 'tiebreak_started', '{"round":2,"seats":[0,1]}', '\x4993825b5a45db5ae20d29218275055ce441df763c7b1cb0bbd6566b8266e8e2'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 7, '2026-12-25 15:35:47.082+00', 'spun', '{"seat":0,"shown":2,"target":2}', '\x371bd53fc84405b08fe06b8237149b8d99207ba56916daef97eb6cacd4a3771b'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 8, '2026-12-25 15:35:47.088+00', 'stack_reported', '{"fell":true,"seat":0,"stacked":0}', '\x03845656cfd89004f25251447af15e8237cb16ec7274e969de4dfc522738fe3b'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 9, '2026-12-25 15:35:47.094+00', 'spun', '{"seat":1,"shown":5,"target":5}', '\xac2eaaa88b283d0a6148e66b6957e831ed39a83a1f2f05d61b6d59d4f9d2d9a7'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 10, '2026-12-25 15:35:47.101+00', 'stack_reported', '{"fell":true,"seat":1,"stacked":1}', '\x01e8873516c8a9354ca509ef1a610c8fed3c43bda23b8698d54553e5c62ab4f8'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 11, '2026-12-25 15:35:47.101+00', 'stacking_game_finished', '{"winner":1}', '\xdde91c5270c13e1136ce7ac65f1c0ff4d07d546d494d7bc99901cfdc08be7d73'),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', 1, '2026-12-25 15:35:47.107+00', 'stacking_game_created', '{"commitment":"da228278b3d43a04b2ae6eaa4d505dba665fdf1bfee75732f79ec61379cb0da2","game_id":"ee544b6d-dfd7-4e0c-8d88-7d62841097ac","rules_version":1,"setup":{"first_seat":0,"scorekeeper":"6380f865-8f14-413b-8a5e-658b4620e3e3","seats":2,"spinner_max":5,"tikis":30}}', '\x15a1c41a8ca6a73d8acce6148795c3891d9ae8365beb50360ecb5e8a25521c06'),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', 2, '2026-12-25 15:35:47.114+00', 'spun', '{"seat":0,"shown":1,"target":1}', '\xd2a2aa9e7dd6ce30de3b1d0bae706486283b4646f95a18587690855b26c5373b'),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', 3, '2026-12-25 15:35:47.12+00', 'stack_reported', '{"fell":false,"seat":0,"stacked":1}', '\x16e5081bda4b35a4f0a0f56e3812ea6b78a69253b817d02d4122a70ce189e71e'),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', 4, '2026-12-25 15:35:47.125+00', 'spun', '{"seat":1,"shown":3,"target":3}', '\x71799bbefccc9c3ee0055f23488d703b9009368f65fdd962d26872a64f00fea3'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 1, '2026-12-25 15:35:47.192+00', 'game_created', '{"commitment":"78c11ca9139a2b408f09e42a36d07fc326a96c3f14683d4e54e87624b7f769c3","game_id":"ec68f1b4-04f4-4b7b-ab57-93cf291cda79","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x2260f90a70b700d316526c9c844e5f58a1ede9f715f70b0a7cde793e509c5eba'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 2, '2026-12-25 15:35:47.192+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","seat":0}', '\x7bf783570ec60306eb2323990972c063b657340777146be74129ef36a5515140'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 3, '2026-12-25 15:35:47.2+00', 'player_joined', '{"bot":null,"entropy":"9b2bb57c6db749e3b9d45e3c94d4ff74","player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","seat":1}', '\x0e3236e9dfef63e84ea17912b0e6a3d9cb43da173edfe30d14619055a3705a64'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 4, '2026-12-25 15:35:47.2+00', 'cards_dealt', '{"deck":["blue-any","red-laka","purple-maui","yellow-kane","red-ku","blue-kane","any-laka","purple-ku","purple-lono","green-maui","blue-kane","green-ku","green-kane","blue-ku","purple-kane","green-laka","blue-lono","red-kane","purple-kane","red-laka","red-lono","red-lono","purple-maui","purple-laka","any-lono","yellow-maui","blue-laka","red-maui","blue-laka","green-laka","red-kane","green-maui","green-maui","blue-lono","purple-lono","yellow-ku","any-any","purple-kane","red-maui","blue-kane","yellow-lono","any-any","green-kane","blue-ku","green-lono","purple-ku","blue-lono","purple-any","red-any","yellow-laka","green-ku","yellow-ku","green-lono","blue-maui","red-kane","green-lono","blue-laka","blue-ku","yellow-kane","green-kane","purple-ku","green-any","yellow-laka","red-ku","red-lono","green-laka","green-ku","yellow-any","yellow-lono","purple-laka","blue-maui","yellow-maui","red-ku","yellow-ku","red-maui","yellow-maui","purple-maui","red-laka","any-ku","any-maui","any-kane"],"hands":[["purple-laka","yellow-laka","yellow-kane"],["blue-maui","yellow-lono","purple-lono"]],"wilds":[]}', '\xa44b9d1f1492f5721d37432a05c8151a1fa9dfa5114bd9b96a9e685d3321e80f'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 5, '2026-12-25 15:35:47.2+00', 'turn_started', '{"seat":0,"turn":1}', '\x6d397d04671b2b6248520f9ae294845cc9cde9b2789aa1f72fa731d5ae16e2e2'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 1, '2026-12-25 15:35:47.525+00', 'game_created', '{"commitment":"a91e085e2ca411b70e9349cf48a1f5ef8fad47f0b8a0c67ef63605fdc5233281","game_id":"2b741fa9-defd-41f7-b185-e482d13eb5d8","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xc4ec2a2a43cc01d35dd0f0c7f0dcff1961cf570756a51a06aaf31181f2d607dd'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 2, '2026-12-25 15:35:47.525+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","seat":0}', '\x434eb4a7ce14090c5edfd173d0be02d27d9236a4da01c16f591fe7643dc9c8dd'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 3, '2026-12-25 15:35:47.533+00', 'player_joined', '{"bot":null,"entropy":"fc5c4575ee054f5fb2464d6113e544ca","player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","seat":1}', '\xaabc14e674516426bfa16373426401876e190ec8a16f0f8a3f450b3e8169038e'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 4, '2026-12-25 15:35:47.533+00', 'cards_dealt', '{"deck":["red-any","yellow-ku","purple-laka","purple-kane","purple-kane","green-lono","red-ku","red-laka","blue-kane","blue-maui","green-laka","green-ku","any-ku","blue-ku","purple-ku","red-maui","purple-kane","green-kane","green-ku","purple-lono","green-kane","any-kane","yellow-lono","purple-laka","yellow-maui","blue-kane","purple-ku","green-lono","green-lono","red-maui","green-laka","any-any","green-kane","purple-ku","red-laka","any-maui","red-lono","green-maui","green-maui","blue-laka","red-lono","red-lono","yellow-maui","any-lono","yellow-kane","blue-ku","blue-laka","blue-maui","red-maui","red-laka","yellow-ku","yellow-laka","green-ku","yellow-kane","green-laka","yellow-lono","blue-lono","purple-lono","yellow-maui","yellow-ku","purple-maui","purple-lono","blue-lono","yellow-kane","red-kane","yellow-any","red-kane","blue-laka","blue-maui","yellow-laka","red-ku","any-laka","red-ku","yellow-lono","purple-maui","yellow-laka","purple-laka","blue-kane","blue-lono","red-kane","green-any"],"hands":[["blue-ku","green-maui","purple-maui"],["blue-any","purple-any","any-any"]],"wilds":[]}', '\x40c0275c5529ab9d674e356241cbef12ccad32163d6c703a568a809d397746c1'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 5, '2026-12-25 15:35:47.533+00', 'turn_started', '{"seat":0,"turn":1}', '\xe028f25b524d5947ff3f816fc036246743d0b41f59f21ce0c16b016b6a36f801'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 6, '2026-12-25 15:35:47.914+00', 'card_drawn', '{"by":"player","card":"red-any","from":"deck","seat":0}', '\xd733fab534f43a66705a36f1e4d9e3a6c547c1b7441369cec14975ef1f9a6b0a'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 1, '2026-12-25 15:35:48.075+00', 'game_created', '{"commitment":"322e56144ce3cd9e849b87c739405c5142f988a18be68c9c510e2258f500513e","game_id":"8c0fc103-9723-4ca5-b253-f25ca7ab4876","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xa096c744616fa267ed2320f08e87776df87475ffc561654a6c565315cc75dfd3'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 2, '2026-12-25 15:35:48.075+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","seat":0}', '\x5c8dd57aa0911a3f654ec7b44d41d21b28025ab69e3f1c473e98fbb2f9e9a6a3'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 3, '2026-12-25 15:35:48.082+00', 'player_joined', '{"bot":null,"entropy":"b9e2eae093184910aa4288deb4bdbecf","player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","seat":1}', '\xb5b518b3dd04f1460ee163c2be74ace7719fbaf8e647b05ca638a1e84017ae15'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 22, '2026-12-25 15:35:50.293+00', 'card_drawn', '{"by":"player","card":"blue-kane","from":"deck","seat":2}', '\xc3d40d154b0083eca2751e210af3d4de945703711229c26009ccc2906aff526c'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 4, '2026-12-25 15:35:48.082+00', 'cards_dealt', '{"deck":["blue-kane","purple-ku","red-kane","green-laka","yellow-maui","red-ku","red-kane","blue-maui","yellow-any","any-any","red-lono","red-laka","red-lono","purple-laka","green-kane","purple-kane","yellow-kane","purple-kane","yellow-maui","yellow-ku","green-lono","blue-lono","yellow-lono","purple-kane","yellow-laka","green-any","red-kane","blue-laka","purple-laka","red-maui","green-maui","green-maui","purple-lono","red-laka","green-ku","purple-laka","any-any","green-laka","red-lono","purple-maui","blue-lono","blue-ku","green-kane","yellow-kane","purple-ku","blue-maui","purple-any","yellow-kane","red-laka","yellow-ku","yellow-laka","purple-maui","yellow-laka","red-ku","red-maui","yellow-lono","green-lono","green-laka","blue-any","any-maui","any-lono","blue-laka","blue-ku","blue-laka","yellow-maui","red-maui","yellow-ku","green-maui","red-any","green-ku","purple-lono","purple-maui","blue-lono","purple-lono","blue-kane","green-lono","yellow-lono","any-ku","blue-kane","any-kane","green-ku"],"hands":[["any-laka","red-ku","green-kane"],["blue-ku","purple-ku","blue-maui"]],"wilds":[]}', '\xcd093d5200510edeff558b109327fbb4b814fbc444052db35d4b086ba0757a9a'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 5, '2026-12-25 15:35:48.082+00', 'turn_started', '{"seat":0,"turn":1}', '\x0f73a04d9d5d6a554d6a4eb5847f044448d46dbbbc290e6b6e583ecf57892878'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 6, '2026-12-25 15:35:48.09+00', 'seat_out', '{"reason":"resigned","seat":0}', '\x2e5f4a35ee569e9240eb2267740a313f6c058f16106415731f59e3b783586ab2'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 7, '2026-12-25 15:35:48.09+00', 'game_finished', '{"reason":"last_seat_left","winner":1}', '\x0c901b0eac07a57140fd1fe78a90ba3e3b277816e88f66c16175c03affa29707'),
	('b4e79808-25e8-8e1d-b81e-be055b22586f', 1, '2026-12-25 15:35:48.406+00', 'game_created', '{"commitment":"d578b7cde7c84cdd1f062265d0bae395a3777f2d910b11951ba24dc1e9fa4ae6","game_id":"b4e79808-25e8-8e1d-b81e-be055b22586f","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":{"of":"8c0fc103-9723-4ca5-b253-f25ca7ab4876","winner":"cd38eaa1-5b08-423e-bf90-964b63ad986a"},"rules_version":1}', '\x1921225da5e60ae9db59bb818745af677e6863585cd422039047324eb3908aab'),
	('b4e79808-25e8-8e1d-b81e-be055b22586f', 2, '2026-12-25 15:35:48.406+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","seat":0}', '\x64b28b48d4195006d8958e97257c37a1dd59be011a63451fd1b4d0c8922aafe5'),
	('ae4a893d-732e-4c4e-8098-29711624a91c', 1, '2026-12-25 15:35:48.666+00', 'game_created', '{"commitment":"82ff6d7b393841c6963754776ef93bf2b67d6e48fb182aec86c6e94ae8dbda78","game_id":"ae4a893d-732e-4c4e-8098-29711624a91c","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x2a8ed141e1274122b0bc7d7b7dc392ef4ac283d5b58142f38fb44392f1046c36'),
	('ae4a893d-732e-4c4e-8098-29711624a91c', 2, '2026-12-25 15:35:48.666+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","seat":0}', '\x32f476274e0367401970b85cb800fd7b2f0c79c336c80318bb2a29f96888bf0e'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 1, '2026-12-25 15:35:50.045+00', 'game_created', '{"commitment":"f87e997d139019f30b576ab8fd9b9a75d766ee08daa14ca1c101e4f5af395406","game_id":"b9b83aec-19a4-42a6-9ea9-b3faea574adb","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":86400,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x5fc6219bbd957802d372d5bb526d4da8f68102690ed255ae3b7d971598f72976'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 2, '2026-12-25 15:35:50.045+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\xee10507e7837faf23281136890816041e124527c3bb6e48d7c0bee9ca89e777a'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 3, '2026-12-25 15:35:50.054+00', 'player_joined', '{"bot":null,"entropy":"edb173288e144eb1a748f805862e6253","player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","seat":1}', '\x122288cd941be61a714dabe475d90cf2a4f5d83630a49ac9ffe9584f5b2dad13'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 4, '2026-12-25 15:35:50.062+00', 'player_joined', '{"bot":null,"entropy":"d01291abb1e14ab8b5c8421d2b4d238b","player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","seat":2}', '\xc2eb6fdfda41e9b7e5167d5059199b9a94f0ad12f6bd2883d11ff2a84d41dee7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 5, '2026-12-25 15:35:50.062+00', 'cards_dealt', '{"deck":["blue-ku","red-kane","yellow-kane","red-maui","purple-maui","blue-kane","green-laka","red-lono","green-laka","yellow-laka","blue-ku","red-ku","red-laka","green-ku","red-maui","green-laka","purple-laka","yellow-maui","green-lono","yellow-maui","purple-lono","purple-laka","purple-ku","yellow-lono","green-kane","red-kane","blue-maui","yellow-maui","green-kane","purple-kane","red-lono","yellow-ku","blue-lono","yellow-lono","red-ku","red-maui","purple-maui","red-kane","yellow-kane","green-maui","blue-laka","purple-laka","green-maui","blue-lono","yellow-lono","purple-lono","yellow-laka","blue-maui","blue-maui","blue-kane","green-lono","yellow-ku","purple-lono","green-kane","blue-ku","red-laka","green-ku","yellow-laka","purple-maui","purple-ku","yellow-ku","purple-ku","yellow-kane","purple-kane","blue-laka","green-maui"],"hands":[["red-lono","green-lono","blue-kane"],["red-ku","purple-kane","green-ku"],["blue-lono","blue-laka","red-laka"]],"wilds":["purple-any","any-any","any-any","any-laka","any-lono","any-kane","any-ku","red-any","blue-any","any-maui","green-any","yellow-any"]}', '\x7cedab63578dd1f52b92999c7a78e4d26e8f713be5109508363470a8d9bf1834'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 6, '2026-12-25 15:35:50.062+00', 'turn_started', '{"seat":0,"turn":1}', '\xeed52295d4f0657d0ccd07f750eb9802a390008eb405ce095194c1f460a7300a'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 7, '2026-12-25 15:35:50.075+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":0}', '\xd37859613cb77952df06232a18a1be2e366a7be4de9931ad705cf8320eb48867'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 8, '2026-12-25 15:35:50.086+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xba512a2b03f0ea5262140dbbfc867a10645da4339a99d73eac6f4e287693b877'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 9, '2026-12-25 15:35:50.086+00', 'turn_started', '{"seat":1,"turn":2}', '\x8d61b2ac70c1ff678e9944a958120ec074fcfd54ae3b4508aff7b5a55e97b4bb'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 10, '2026-12-25 15:35:50.106+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":1}', '\xcb8c5b669ade9c25bc1642f905615c79517b9f9334accb2b728baa21aa6882bf'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 11, '2026-12-25 15:35:50.121+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x2bd479ae3f14f064c7f2706db5d61f200a6f060170a9eae0ab1a45d6c79b1e2e'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 12, '2026-12-25 15:35:50.121+00', 'turn_started', '{"seat":2,"turn":3}', '\xd2d15548a312132b88d143fd42c5af833928a60bee23568d8a6db590d23601b7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 13, '2026-12-25 15:35:50.15+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":2}', '\xaa59ef162e75731c124bcdf5e649741c8d80430c83cd396df2885d0d5e107730'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 14, '2026-12-25 15:35:50.186+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x2be5c14cfc0225af27644fe5a3309b8e36bc42b8f36543fb749536022883656c'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 15, '2026-12-25 15:35:50.186+00', 'turn_started', '{"seat":0,"turn":4}', '\xf1d3a25ff86bc585989becaf899ac3ad8ed733c7b603d56d07d604b407e1c9fb'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 16, '2026-12-25 15:35:50.197+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":0}', '\xebe9b29547453eeab05b06b0a9fc35bcd0c5d6290d32bd8e426c2eb68b6d89eb'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 17, '2026-12-25 15:35:50.216+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x5b7cf34a4422313ac2b497238249eb888b02ee392b2d67b0da8c239b52567d5b'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 18, '2026-12-25 15:35:50.216+00', 'turn_started', '{"seat":1,"turn":5}', '\x76e93b2a0af8aecb030dcc61c2d53c798f388e20067727e16d20abbc52980197'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 19, '2026-12-25 15:35:50.241+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":1}', '\xf705c43672bf2c2319eac3bd3ff14daa809507475e8904da319dcdeb036dd3aa'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 20, '2026-12-25 15:35:50.26+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xc1bbeae728aed90e9f0b5d71d18d0138fa4a195c26b0e697ef2deb6e6674e8c1'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 21, '2026-12-25 15:35:50.26+00', 'turn_started', '{"seat":2,"turn":6}', '\x11f7ec528e1c5ac64cd5b816a1e89a0a1c2aff71f6b39bf033373c5780a58a12'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 23, '2026-12-25 15:35:50.333+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x8e778badd82e99b35f27409c5cd9ec321fcb4192d99f349eb5a401d744208e4d'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 24, '2026-12-25 15:35:50.333+00', 'turn_started', '{"seat":0,"turn":7}', '\x279d60dc46b0330f0a730d67cfc1d7bf4207e6c3ae2cd500dd52c67e30bb9082'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 25, '2026-12-25 15:35:50.35+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":0}', '\x289c97da24935189eae73597b98cbfcce30d5de0040457ea82c21977b33f1234'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 26, '2026-12-25 15:35:50.365+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x04244afbeddfb8fabb8a8f93b5b92283098dcd8f6a44ed4a7f4db3a166150ef9'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 27, '2026-12-25 15:35:50.365+00', 'turn_started', '{"seat":1,"turn":8}', '\x55d5443bf713647c0a73af13a8ea000be33b76178153c696a9970e3f5c52df68'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 28, '2026-12-25 15:35:50.382+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":1}', '\x1dc5a67a28f90279f430c30ad12e8b81b7198dd0bdf38308e471fefe5279176d'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 29, '2026-12-25 15:35:50.405+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x9d43fba8243a700c4b4232dd4eed3ae829118282ca0a47d5e0f40b2c8d7fb0bd'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 30, '2026-12-25 15:35:50.405+00', 'turn_started', '{"seat":2,"turn":9}', '\x53146d8622b5d5483c00dddf5e4da7c13a9534823a5f711438cdb73bbfcb258b'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 31, '2026-12-25 15:35:50.437+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":2}', '\x451b4b703fa8c73e96a7ad0ea70846221fef51b540773d5aaef850072575653c'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 32, '2026-12-25 15:35:50.462+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xa27965c8879990e91ca092ea9ac20899a5699e48bded7267b54de39e22062da7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 33, '2026-12-25 15:35:50.462+00', 'turn_started', '{"seat":0,"turn":10}', '\x52a06851bb43f9f81a4d152485a52f54bcdb4e828139b80701101260413df33c'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 34, '2026-12-25 15:35:50.478+00', 'card_drawn', '{"by":"player","card":"yellow-laka","from":"deck","seat":0}', '\xd9cc7946398b18b3094061ea5715e888cc24d918bef4e5fa3a4d25b10cae1fc3'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 35, '2026-12-25 15:35:50.489+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xe23cc05f574237aeb939c6fa1d724b833f042dccc9e74f59b4dd2b856add180a'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 36, '2026-12-25 15:35:50.489+00', 'turn_started', '{"seat":1,"turn":11}', '\x967bdb30e8dd33b9a2e63ea58a4de8484f2897248c3d2dd0bb3d4d9237222325'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 37, '2026-12-25 15:35:50.506+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":1}', '\x395f7d04dbee0934bd2d185ba35638de39c73040e349e144b8c9f78c038b2bf7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 38, '2026-12-25 15:35:50.524+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x9d683370733132e8026508560ce7d8f9586dc8a3b4565e6affadf99d88dd6865'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 39, '2026-12-25 15:35:50.524+00', 'turn_started', '{"seat":2,"turn":12}', '\x66eda8ba37a37e684fbce5e7c10fe81b83cd6b98df5cedafec5dc3930583a134'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 40, '2026-12-25 15:35:50.546+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":2}', '\xfa03b0cf42432f980977acbd28a9ac4656076b104065011266209cc724a012fe'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 41, '2026-12-25 15:35:50.57+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x17385ebd0392730b3ec3f090cfb6aaaf912e41857cdf85ccabb1c8798be1cbf6'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 42, '2026-12-25 15:35:50.57+00', 'turn_started', '{"seat":0,"turn":13}', '\xd8170aa48a99c994cfdf0c3de233c6f0cbdaffda2219f1792daec416b7c2ccc7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 43, '2026-12-25 15:35:50.586+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\x203e443f008149b6da899c236656352e9f2e5e68908f809076f930f73c1cd5b4'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 44, '2026-12-25 15:35:50.598+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x146fb9cefa7485b8405d6bbdd69bf0bb3e808e8872653c32b92392d58b480f30'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 45, '2026-12-25 15:35:50.598+00', 'turn_started', '{"seat":1,"turn":14}', '\xbab2f39a62b8710fac6bd0af04769ea7eed3b7925286609ae6c1674f08695c8c'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 46, '2026-12-25 15:35:50.625+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":1}', '\x1c50f93beee59432822f9778ffbc382f792a432061a45786763cf3e1a01867e7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 47, '2026-12-25 15:35:50.639+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x1bf6ad5c22059d35ae4c515f82479326e6cf0fba1032739c465c13df9c548e16'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 48, '2026-12-25 15:35:50.639+00', 'turn_started', '{"seat":2,"turn":15}', '\x4e1e2cfdab6f4ad0cb60b43785a7c8cd9a33478c068d34a4dd6faf2fce34c6d4'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 49, '2026-12-25 15:35:50.672+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":2}', '\x184fa41b144bc1dd03d6d2c83e1dd3cd30a9ca04c29566f44fcc4821f0f53af7'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 50, '2026-12-25 15:35:50.691+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x09e299ce6d658de1bf977732640a23f56906c6dda4dacf0ec72e72e569a11fb9'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 51, '2026-12-25 15:35:50.691+00', 'turn_started', '{"seat":0,"turn":16}', '\x2a7a0b3c81d60e1fddeb822a5d5ca72ba1487d0f170e2de3215e3040faae087b'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 52, '2026-12-25 15:35:50.707+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":0}', '\xf3e6860c37d8d7b69cd07818369f5059230a575513ed820797a9bd7c141efcf8'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 53, '2026-12-25 15:35:50.871+00', 'card_discarded', '{"by":"player","card":"green-laka","seat":0}', '\x7c3886e84fb65df796fa97a033e28dbbb01c97eac929d47bf941098bfbc8174c'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 54, '2026-12-25 15:35:50.871+00', 'turn_started', '{"seat":1,"turn":17}', '\x8cc50460fd07da68a7b0d1c8a7db58d252eee3cfee3dd8ec0a9a7871ed6e7c51'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 1, '2026-12-25 15:35:50.882+00', 'game_created', '{"commitment":"ffe28c9bdf5736e0c63a56a18222f4eb80cea24a5722dadced1fe64a1676b5c2","game_id":"76c86a0d-beb1-47a9-bed7-d2def33fccfe","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":3600},"rematch":null,"rules_version":1}', '\xe6e626a5b74138b8ff2376cf84a8f88da33f948c821fea2bc9247cde2f190364'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 2, '2026-12-25 15:35:50.882+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","seat":0}', '\x8899d4b1a63c543f25b33dade5e21c1780f569a3cf8d19eef6a79a9da5ecac1f'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 3, '2026-12-25 15:35:50.893+00', 'player_joined', '{"bot":null,"entropy":"cee126b6649a415ab3d1376d19911464","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":1}', '\xdef63f3c39805b1bf410bef348bef6fca9d56e065edd97a9986e81438de43d1f'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 4, '2026-12-25 15:35:50.893+00', 'cards_dealt', '{"deck":["purple-lono","green-ku","green-lono","purple-ku","purple-ku","blue-ku","red-laka","blue-lono","green-maui","yellow-laka","blue-laka","purple-kane","green-laka","green-any","green-kane","blue-kane","yellow-ku","red-ku","purple-laka","red-kane","any-maui","yellow-kane","yellow-ku","blue-lono","yellow-lono","red-maui","blue-lono","green-maui","blue-kane","purple-lono","blue-maui","green-laka","purple-maui","blue-laka","yellow-laka","red-lono","purple-any","purple-maui","red-laka","green-kane","red-lono","yellow-maui","blue-ku","yellow-ku","blue-maui","green-ku","purple-ku","blue-kane","any-lono","red-kane","any-kane","any-any","yellow-maui","red-lono","purple-laka","any-ku","red-maui","purple-kane","yellow-lono","purple-maui","blue-ku","yellow-lono","red-kane","blue-laka","any-laka","green-lono","red-maui","red-ku","yellow-maui","green-lono","yellow-laka","yellow-kane","purple-kane","purple-laka","yellow-kane","blue-any","red-any","yellow-any","red-ku","green-maui","green-ku"],"hands":[["blue-maui","green-laka","green-kane"],["red-laka","purple-lono","any-any"]],"wilds":[]}', '\xbd7e49c30b577a4c13d90963114840ff4ebca3915865a31e91e98e9ee64181f7'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 5, '2026-12-25 15:35:50.893+00', 'turn_started', '{"seat":0,"turn":1}', '\xc16efbf0dbaed89934575db7028ec9219be30a2d4b920d249d2d7bdf5b6d15c0'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 1, '2026-12-25 15:35:50.901+00', 'game_created', '{"commitment":"6f243fba2332aca394be6c06dcda8a33e541eed58f7c92b16d024433b3083a26","game_id":"549fb8ec-d8a6-4a8c-857e-b75f6e896bc6","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"forfeit","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":1},"rematch":null,"rules_version":1}', '\x9284fb849868bdd3a5011277c3c69e4ae681197247b90f3c4bbdb99f272a660a'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 2, '2026-12-25 15:35:50.901+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","seat":0}', '\xcc49066dfb41bbd56d39b552a2a895fd48d723f7f4ec7d1cde7034deb3dcec68'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 3, '2026-12-25 15:35:50.907+00', 'player_joined', '{"bot":null,"entropy":"6ea0cbc9a5a54a028dae14da74383e51","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":1}', '\xe3730dfbc90aeb5c8c2c3555257cdeb6ee2eb8756866eb8bc1dc364e09ee08f1'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 4, '2026-12-25 15:35:50.907+00', 'cards_dealt', '{"deck":["purple-kane","any-any","blue-laka","yellow-maui","blue-kane","red-ku","blue-lono","purple-maui","green-laka","purple-ku","red-ku","red-laka","purple-kane","red-maui","green-kane","blue-kane","blue-ku","red-lono","any-maui","green-ku","green-laka","yellow-ku","blue-ku","yellow-laka","any-lono","purple-maui","purple-laka","yellow-lono","red-laka","red-kane","blue-maui","yellow-lono","purple-kane","yellow-kane","green-kane","red-lono","purple-lono","yellow-ku","blue-any","red-kane","blue-laka","purple-ku","green-ku","yellow-laka","green-kane","green-maui","blue-ku","yellow-kane","blue-lono","blue-lono","red-any","blue-laka","blue-kane","yellow-any","green-lono","green-laka","purple-ku","red-ku","yellow-laka","blue-maui","purple-any","green-lono","yellow-maui","yellow-kane","green-any","purple-laka","green-maui","any-any","red-maui","yellow-lono","green-ku","any-laka","any-ku","purple-lono","any-kane","red-laka","purple-laka","green-lono","yellow-maui","blue-maui","yellow-ku"],"hands":[["red-kane","purple-maui","red-maui"],["red-lono","purple-lono","green-maui"]],"wilds":[]}', '\xc2e6b8e4bfb2d2de6a829cadd2f43c65db37c6f01d6840317184be55093b57b5'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 5, '2026-12-25 15:35:50.907+00', 'turn_started', '{"seat":0,"turn":1}', '\x91ee8b8be99d1207e007d60f06b0fd6e988b634f69583fd00d1e55ead64f69dc'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 6, '2026-12-25 15:35:52.127+00', 'turn_timed_out', '{"seat":0}', '\xc72b7c28a37e2bc2bbf651f22c084997b9ff5634eda7810f92c6eea80a6768cd'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 7, '2026-12-25 15:35:52.127+00', 'seat_out', '{"reason":"forfeited","seat":0}', '\x84af7433c6fdfbc1f89c98a75908a3a32344598400d2aa594296558b3314e61f'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 8, '2026-12-25 15:35:52.127+00', 'game_finished', '{"reason":"last_seat_left","winner":1}', '\x9ce29eabd5e28cce0d145d247044803fec21cf24b8a37589ba45e3dc82a337a7'),
	('a1399c9c-039a-8b76-81a6-caa87dd5acc1', 1, '2026-12-25 15:35:52.147+00', 'game_created', '{"commitment":"1873964bea6f4c4c5f42ea5d00640150cf8b0e805346e4902abdcf4830a52895","game_id":"a1399c9c-039a-8b76-81a6-caa87dd5acc1","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"forfeit","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":1},"rematch":{"of":"549fb8ec-d8a6-4a8c-857e-b75f6e896bc6","winner":"6380f865-8f14-413b-8a5e-658b4620e3e3"},"rules_version":1}', '\x3e719c6d28c5c9c45a0cd012bdeb088558283089a9a4a47ff05e470dfe49cce9'),
	('a1399c9c-039a-8b76-81a6-caa87dd5acc1', 2, '2026-12-25 15:35:52.147+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","seat":0}', '\x44d2119c081ef0a7c84f2c950a2664f3978d527be678df6b99ac3ba28edf1e3f');

INSERT INTO public.games VALUES
	('01da5e30-094e-48d1-b995-727ba11370be', 'cards', '\x40b0da1af526fd93305d39ff7fa6261fdd57059dac49d2bd31ebd6518244d8d1', 'f0dabe94453e9233681de36186eaf99c', '3424cb040cae38b9a92a8e18ba3fb632', '{}', NULL, NULL),
	('6b32d873-fd58-808a-8034-ddc91503c244', 'cards', '\xcc439b07f7d7aa9fee88e56ed2cf6cc8fdfce30a50b21b5c16f0de687062eeb0', 'c9d4ab4d84026d3afc209e879e6331b3', '8e47a8dd2328e1e3d51a29ceae64c209', '{}', NULL, NULL),
	('6c310b35-a71e-4340-802a-91407c67988c', 'cards', '\x69633cb641fef2400fd9ee50c73ce3bbfbd74562786548cb99b7bba079912c00', 'df8dd95e2d66b1f824dc80498cce6310', 'a1c6a06799d0dc1dfdab7e800626c51d', '{}', NULL, NULL),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 'cards', '\x8aac27eb0b97bc445c1ca8d3018ea471375344dccfde06d6027d37efd2b122e8', '37f5e8fdefbb3de2d576db5cb4287da6', 'b518ddd798ea3a3c48e7d12406f2d765', '{}', NULL, NULL),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 'cards', '\xbe08955b7895f5befbac3cbcfdc1ccfbc4e3f101269ae4fa0b9c2d9b47fc129c', '9d9e27dff1ef04557292212c5ded341a', 'aa1ca77e7e9ae83d7d51334c0ecb7c4b', '{}', '\xea4a6c63e29c520abef5507b132ec5f9954776aebebe7b92421eea691446d22c', '\xdff88d84072cdba94212b7058ac0c89c7e2555c9d93d6341fc50c13cf79a6e8e6f0cfe8b387b537cae274043b2c363e7cf776df98e144c938584c0b4b443ef06'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', 'cards', '\xe92132fd508b5d1588f1fd94ff105bcc7936daeb8f798486f010d0f6ae3f2108', '9cbe24c33c734828571a32a666f0590b', '6dbe220171faa053c2a561329153c022', '{}', NULL, NULL),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 'cards', '\x725272865190cf4d735fe8b54d75ca01fe0ce5f2203b5e4469bc7f4a7a597d50', '00c5da2539f456eadf38e6c049c6b52b', '832d24e29e456fea383e86861ae9a4df', '{}', NULL, NULL),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 'cards', '\x39e81216d702632a321598319c3699fa7b6b095796158e176cc614a1695cbb60', '74ca99733163e34cc9c6f3daafc824cd', '55595ea176f1a33d7e527228054e790d', '{}', NULL, NULL),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 'stacking', '\x0a1656d514c49645ea6ff8797a8bf998e5cb0c54dd805c34f5b668876309e2e1', 'fdf49fcfa0367d0215e720088c1836a3', '680201c03ff2f014756674392240d365', '{Ana,Ben}', NULL, NULL),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', 'stacking', '\x9e01ccc2209ac9ed85b81420e8c6582ab16b0229ea798d81b64ee68421aea4a5', '4bfc1d827293933639f1f0f2ab7f4271', '6cff91643976012a65642804417ce7e0', '{Ana,Ben}', NULL, NULL),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 'cards', '\x307b8af9b4bc9505fcb5cfff0e7dc8061d7d9e43f6604c2dfa3a964042a5e72b', '66aff093ab50d5f68f91c6bc6749d699', '2185d6076b7ebbb0954b6ce80e2a3089', '{}', NULL, NULL),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 'cards', '\x746c409037e8f06ab19ac3eb2f658072eedd03bb5327d4d5b9f5cc22cbdee8a0', '82bde5747ee847934d5dd551f3f4911e', 'dd0262c5350c2fd29d756fd4467f565b', '{}', NULL, NULL),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 'cards', '\x10645aa81568a604152a70c02190fff70a0ccb402add010ff8eeea13b7e197b6', '6137d3a3d988fb1fa4607ebe04dda3cd', '5c29cd7eb35519414236b96357b79223', '{}', NULL, NULL),
	('b4e79808-25e8-8e1d-b81e-be055b22586f', 'cards', '\xb651626f7af4ccca04d02449b4796b3df98b2f5815bc59a9981f65317e59c4b4', '481ab4076d4c56ed3f6a0224ca334f52', 'f2c130862aa5ade093881056382e9ff2', '{}', NULL, NULL),
	('ae4a893d-732e-4c4e-8098-29711624a91c', 'cards', '\x41fbbe144706ba1483eb0b959e9006ab600e4a527367af8c11c8c62819a339d5', 'b267510b7fde9fe881303275f2808b7a', 'c200a44d2cecb6a29874a2afce1e5961', '{}', NULL, NULL),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 'cards', '\x39e02d6d5d1765e179904a4b17e9a7e85c983b62db15d1aa8d30359ffcfeb995', '397a40231e0f9d286d012f93d656f278', '3d1f3286401977ae2d9c19532c761160', '{}', NULL, NULL),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 'cards', '\xac75008126a8f0e802d39ab7158b536b5d6781e4dc505fac6d04d389e4376863', 'd3aa450100a64151d048ec4330365a31', '8c05b96cd855afcf58fbf7ff0cc659f1', '{}', NULL, NULL),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 'cards', '\xb745752b21fb406415d8c74fd5a2c04d21f41288d2811c4654d97a967a0299d2', 'c042b1f9084fa9d85ed0f5e8f99fe279', 'e65104bbd8047d84db10c3dcb5747cd1', '{}', NULL, NULL),
	('a1399c9c-039a-8b76-81a6-caa87dd5acc1', 'cards', '\x4c2e001427924b55cf89c86507ef6cb60ad6aed059bbe0aa60c724fdceefc01f', '073babd46286e9ed79ff6eca127b861e', '97278ff1f960c051dc0b20b4f782946c', '{}', NULL, NULL);

INSERT INTO public.idempotency_keys VALUES
	('cd38eaa1-5b08-423e-bf90-964b63ad986a', 'rename', '\x89796fdf1ce291f49c7e195bdbd7b1d5893e2631ec4f8a3dd6e2c07180cfd7cb', '{"id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":"Rob","email":"bob@example.com","email_confirmed":true,"subscribed":true,"created_at":"2026-12-25T15:35:43.214Z"}', '2026-12-25 15:35:44.249406+00'),
	('45ed5537-6f24-4135-80eb-ee1b000df012', 'revoke', '\xa2d938a0e0cf806df213219c2bcb9feb02cc469bb6b2165e1a87ee18de734814', 'null', '2026-12-25 15:35:44.490993+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'rematch', '\x0005d60a2bb2be870bd419aa116bf59637cb9fb033f1339114be9479fdc3684b', '{"game_id":"6b32d873-fd58-808a-8034-ddc91503c244","seq":2,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.106635+00'),
	('221b8cf5-1105-4ec8-91d4-2ec498b65816', 'rematch', '\x0005d60a2bb2be870bd419aa116bf59637cb9fb033f1339114be9479fdc3684b', '{"game_id":"6b32d873-fd58-808a-8034-ddc91503c244","seq":5,"names":{"221b8cf5-1105-4ec8-91d4-2ec498b65816":"Zoë","6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.126901+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'leave', '\x625dfabf1fccc205f828e260fb3552ca32940b24a12cb5faf1e614aadfb03d55', '{"game_id":"6c310b35-a71e-4340-802a-91407c67988c","seq":3,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.159261+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'create', '\xa060403ca230a1b577143480e7412593e08b36c9cee785fe4882159c79c9895d', '{"game_id":"6dcb220d-1443-4271-8c9d-5e1fdb9507c5","seq":2,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.470162+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'bot', '\xba52c32853ef591e5445547fe5b0bf43a0c1b5e18df8d060bb7975c30b49d5aa', '{"game_id":"6dcb220d-1443-4271-8c9d-5e1fdb9507c5","seq":3,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.476229+00'),
	('221b8cf5-1105-4ec8-91d4-2ec498b65816', 'join', '\xcbccb6aa4a04cbd223efd522df325b504c6c6f1f1e968eb512d622773ca93693', '{"game_id":"6dcb220d-1443-4271-8c9d-5e1fdb9507c5","seq":4,"names":{"221b8cf5-1105-4ec8-91d4-2ec498b65816":"Zoë","6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.481816+00'),
	('221b8cf5-1105-4ec8-91d4-2ec498b65816', 'draw', '\xdd051e30adbc51a0f91156b5bec899dbe5d90fcf88c3439a6dcb25b07a36a7f5', '{"game_id":"e97ac344-fc2a-466d-aeda-9bd3c76e2131","seq":18,"names":{"221b8cf5-1105-4ec8-91d4-2ec498b65816":"Zoë"}}', '2026-12-25 15:35:46.656333+00'),
	('221b8cf5-1105-4ec8-91d4-2ec498b65816', 'orders', '\x5122cf3b1409600eed60c3aed8245496ed6be162b6d2f874bbd5d02e27e0cc3f', '{"game_id":"46246837-54dc-4acc-8a59-c7c63653b9d6","seq":7,"names":{"0315616d-1c94-46a1-b957-bbced6efc901":"Uma","221b8cf5-1105-4ec8-91d4-2ec498b65816":"Zoë","6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:46.68885+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'stacked', '\x29553c1846de404d2829ec5860daa776ee4d916064bb8579eab0a2158e33ac86', '{"game_id":"e68b2ac1-cc04-4672-b0e7-d8c5c71355f4","seq":1,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:47.054066+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'stacking', '\x29553c1846de404d2829ec5860daa776ee4d916064bb8579eab0a2158e33ac86', '{"game_id":"ee544b6d-dfd7-4e0c-8d88-7d62841097ac","seq":1,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:47.108977+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'spin', '\xa4ca18453ea0cbbbff19513a23fb794a285b5a74534bfe8cb4ce6f1b1e4869a4', '{"game_id":"ee544b6d-dfd7-4e0c-8d88-7d62841097ac","seq":4,"names":{"6380f865-8f14-413b-8a5e-658b4620e3e3":"Wes"}}', '2026-12-25 15:35:47.126644+00'),
	('cd38eaa1-5b08-423e-bf90-964b63ad986a', '✉6961201e5793b4f8037bf7505a2e19fee01cc986566ceadfde2f10b8ecfe3fa2:0', '\x6961201e5793b4f8037bf7505a2e19fee01cc986566ceadfde2f10b8ecfe3fa2', '{"game_id":"2b741fa9-defd-41f7-b185-e482d13eb5d8","seq":6,"names":{"45ed5537-6f24-4135-80eb-ee1b000df012":"Alice","cd38eaa1-5b08-423e-bf90-964b63ad986a":"Bob"}}', '2026-12-25 15:35:47.915466+00'),
	('45ed5537-6f24-4135-80eb-ee1b000df012', 'Erin', '\x6e575cb6ca22cd86046dcd55bb080f224ef7e969b7e31032054772960626c523', 'null', '2026-12-25 15:35:48.936604+00'),
	('45ed5537-6f24-4135-80eb-ee1b000df012', 'Finn', '\xb0cc697e7acba28f17e90636fc40573c43ea909cd5868d03877ee62ca0ddba8e', 'null', '2026-12-25 15:35:49.462142+00');

INSERT INTO public.imported_names VALUES
	('529abb07-62e0-b389-f92d-a180397aa0ea', 'Cy'),
	('70b14d4b-d785-de17-bb63-769cb606b162', 'Bo'),
	('a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', 'Alana');

INSERT INTO public.inbound_mail VALUES
	('\x6961201e5793b4f8037bf7505a2e19fee01cc986566ceadfde2f10b8ecfe3fa2', '2026-12-25 15:35:47.918+00'),
	('\x963f0b87a3a2ae97a4e0a2f25e1604455b5b2cb2ef57101b6e9c8689e120a030', '2026-12-25 15:35:52.19+00');

INSERT INTO public.letters_asked VALUES
	('45ed5537-6f24-4135-80eb-ee1b000df012', '\xff8d9819fc0e12bf0d24892e45987e249a28dce836a85cad60e28eaaa8c6d976', 'confirmation', '2026-12-25 15:35:43.34+00'),
	('cd38eaa1-5b08-423e-bf90-964b63ad986a', '\x5ff860bf1190596c7188ab851db691f0f3169c453936e9e1eba2f9a47f7a0018', 'confirmation', '2026-12-25 15:35:43.677+00'),
	('0315616d-1c94-46a1-b957-bbced6efc901', '\xb32f60b15927d61f6c819a3edae914b44fac95c38edd76ce69dd21c0a4a0f340', 'confirmation', '2026-12-25 15:35:43.959+00'),
	('f32f2624-8443-4085-b22d-bee0b65675c7', '\xe0d47ca1bc1eb62e650fc1fd660a9bfbf7cba8dc6337d81df7ea9aa9071a24a5', 'confirmation', '2026-12-25 15:35:48.677+00'),
	('45ed5537-6f24-4135-80eb-ee1b000df012', '\x405340cd9ac94b08b93800aee3f0db2dd673256bc318987e51e177eb53cca1b2', 'invitation', '2026-12-25 15:35:48.939+00'),
	('1dbcda51-2e7c-4088-afd6-08d9f473dcc5', '\xc8cf6521c193fc743c7fadcd8be04e983724764efa65b3c3913b6d22f086a11f', 'confirmation', '2026-12-25 15:35:49.201+00'),
	('45ed5537-6f24-4135-80eb-ee1b000df012', '\x2712a31477ed481dcd50a76f659865abd7e3a594e6397c7fd821fba7c459dfcc', 'invitation', '2026-12-25 15:35:49.463+00'),
	(NULL, '\xff8d9819fc0e12bf0d24892e45987e249a28dce836a85cad60e28eaaa8c6d976', 'sign_in', '2026-12-25 15:35:49.772+00'),
	('c23c13d2-8400-42fc-9172-0a3664503cab', '\xb208d7496d08876b54cfc77574a9954d40119ced7c99654292e2b8651fa2da6b', 'confirmation', '2026-12-25 15:35:52.157+00'),
	(NULL, '\x5ff860bf1190596c7188ab851db691f0f3169c453936e9e1eba2f9a47f7a0018', 'sign_in', '2026-12-25 15:35:52.164+00'),
	('45ed5537-6f24-4135-80eb-ee1b000df012', '\xca70ecf5ca38f2c62ad714b7334004f3badeff5470a1a751dad87c78af6b32af', 'invitation', '2026-12-25 15:35:52.175+00');

INSERT INTO public.opt_outs VALUES
	('\xb32f60b15927d61f6c819a3edae914b44fac95c38edd76ce69dd21c0a4a0f340', '2026-12-25 15:35:44.236+00');

INSERT INTO public.outbox VALUES
	('5c454ef3-7d17-4799-9d06-3092236a1d8e', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-25 15:35:43.34+00', NULL, 1, 'delivered', 'accepted'),
	('29bb864a-c985-4969-9028-82b0f1541ede', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-25 15:35:43.677+00', NULL, 1, 'delivered', 'accepted'),
	('519acbce-26a1-4da5-99e1-9a7b59595924', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-25 15:35:43.959+00', NULL, 1, 'delivered', 'accepted'),
	('a0d8b059-cffe-4105-80c4-7ae2a188c759', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-25T15:35:46.721Z", "seq": 13, "turn": 3, "type": "deadline_near", "game_id": "46246837-54dc-4acc-8a59-c7c63653b9d6"}', '2026-12-25 15:35:46.721+00', '2027-01-03 15:35:46.721+00', 0, 'pending', NULL),
	('4a70949f-9454-46c8-ab76-e8fe6f0c73c0', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-25T15:35:46.786Z", "seq": 22, "turn": 6, "type": "deadline_near", "game_id": "46246837-54dc-4acc-8a59-c7c63653b9d6"}', '2026-12-25 15:35:46.786+00', '2027-01-03 15:35:46.786+00', 0, 'pending', NULL),
	('e91d87a2-16cd-4147-8a29-cbd7bcb97188', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-25T15:35:46.853Z", "seq": 31, "turn": 9, "type": "deadline_near", "game_id": "46246837-54dc-4acc-8a59-c7c63653b9d6"}', '2026-12-25 15:35:46.853+00', '2027-01-03 15:35:46.853+00', 0, 'pending', NULL),
	('22df7923-3a53-4a09-a80e-7e0c03185142', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-25T15:35:46.929Z", "seq": 40, "turn": 12, "type": "deadline_near", "game_id": "46246837-54dc-4acc-8a59-c7c63653b9d6"}', '2026-12-25 15:35:46.929+00', '2027-01-03 15:35:46.929+00', 0, 'pending', NULL),
	('e329a48c-73c3-4598-86b8-9f35d107a9f6', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-25T15:35:46.983Z", "seq": 49, "turn": 15, "type": "deadline_near", "game_id": "46246837-54dc-4acc-8a59-c7c63653b9d6"}', '2026-12-25 15:35:46.983+00', '2027-01-03 15:35:46.983+00', 0, 'pending', NULL),
	('61fb03b9-9467-4811-9518-afae5ebac08b', '0315616d-1c94-46a1-b957-bbced6efc901', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-25T15:35:47.042Z", "seq": 59, "turn": 18, "type": "deadline_near", "game_id": "46246837-54dc-4acc-8a59-c7c63653b9d6"}', '2026-12-25 15:35:47.042+00', '2027-01-03 15:35:47.042+00', 0, 'pending', NULL),
	('f3754256-f0ec-4842-82ba-3dfadf60da67', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-25 15:35:47.2+00', NULL, 1, 'delivered', 'accepted'),
	('72cafd7d-d60f-4680-afe0-5383705053dd', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-25 15:35:47.2+00', NULL, 1, 'delivered', 'accepted'),
	('e79bf0ab-4cd4-4e2c-85ae-0c075a63ff9a', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "answer"}', '2026-12-25 15:35:47.918+00', NULL, 1, 'delivered', 'accepted'),
	('0e6848cc-29f0-4d20-8771-cbeba256de42', '1dbcda51-2e7c-4088-afd6-08d9f473dcc5', NULL, 'dan@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-25 15:35:49.201+00', NULL, 1, 'delivered', 'accepted'),
	('18d9e2f5-bd6a-4d2a-b90f-9801153665f4', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"at": "2026-12-25T15:35:47.200Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}', '2026-12-25 15:35:47.2+00', '2027-01-03 15:35:47.2+00', 0, 'pending', NULL),
	('4df89e06-dce2-45c3-aa4c-01ec1828cfb7', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-25 15:35:47.2+00', NULL, 1, 'delivered', 'accepted'),
	('0d4aafdf-8e42-4165-9eb1-d74f9efdfff9', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:47.533Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "2b741fa9-defd-41f7-b185-e482d13eb5d8"}', '2026-12-25 15:35:47.533+00', '2027-01-03 15:35:47.533+00', 0, 'pending', NULL),
	('f4bcdb78-dea2-427a-afba-c63945c51741', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-25 15:35:47.533+00', NULL, 1, 'delivered', 'accepted'),
	('b63324c2-03f0-4d8c-8b9a-6a6e768093ff', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-25 15:35:47.533+00', NULL, 1, 'delivered', 'accepted'),
	('ac5ba6e0-088e-40c9-987d-f7419aeff712', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-25 15:35:47.533+00', NULL, 1, 'delivered', 'accepted'),
	('4b35174b-6ef2-49df-860f-666ed811dcff', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"at": "2026-12-25T15:35:48.082Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "8c0fc103-9723-4ca5-b253-f25ca7ab4876"}', '2026-12-25 15:35:48.082+00', '2027-01-03 15:35:48.082+00', 0, 'pending', NULL),
	('021b58f5-4cb0-4d8a-9199-f0c8000495b7', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-25 15:35:48.09+00', NULL, 1, 'delivered', 'accepted'),
	('3fa16934-ee23-4688-9d25-0175809044e0', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-25 15:35:48.09+00', NULL, 1, 'delivered', 'accepted'),
	('599576f0-0726-497e-b723-5694777c1ccc', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "rematch_offered"}', '2026-12-25 15:35:48.406+00', NULL, 1, 'delivered', 'accepted'),
	('eb7714c4-6ba2-4a8e-a01d-959ff00d8c32', 'f32f2624-8443-4085-b22d-bee0b65675c7', NULL, 'carol@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-25 15:35:48.677+00', NULL, 1, 'delivered', 'accepted'),
	('9c215f57-9478-47c8-b0e0-99f6c360548e', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'erin@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-25 15:35:48.939+00', NULL, 1, 'delivered', 'accepted'),
	('4d6bfd06-f542-45ee-9553-510a84c97a23', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'finn@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-25 15:35:49.463+00', NULL, 1, 'delivered', 'accepted'),
	('0b3a9745-42c0-4d54-bf55-52021853524b', NULL, NULL, 'alice@example.com', DEFAULT, '{"type": "sign_in"}', '2026-12-25 15:35:49.772+00', NULL, 1, 'delivered', 'accepted'),
	('e9e4319e-01a8-49c5-8500-375dd86e14a3', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.121Z", "seq": 12, "turn": 3, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.121+00', '2027-01-03 15:35:50.121+00', 0, 'pending', NULL),
	('2e86e9e2-4f89-456e-86ed-67821d9e584e', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.121Z", "seq": 12, "turn": 3, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.121+00', '2027-01-03 15:35:50.121+00', 0, 'pending', NULL),
	('7a4fad70-e327-4988-b5ab-702bd2146d24', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.062Z", "seq": 5, "turn": 1, "type": "game_started", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.062+00', NULL, 1, 'delivered', 'HTTP 204'),
	('83b41f75-3576-4b68-a3cd-000e3294d002', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.260Z", "seq": 21, "turn": 6, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.26+00', '2027-01-03 15:35:50.26+00', 0, 'pending', NULL),
	('f15e6cf9-20a7-434d-b8e9-f0f27e4b2760', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.260Z", "seq": 21, "turn": 6, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.26+00', '2027-01-03 15:35:50.26+00', 0, 'pending', NULL),
	('2c9987ab-b694-439f-8276-bb0169bcb0d9', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-25 15:35:50.062+00', NULL, 1, 'delivered', 'accepted'),
	('ab43c30d-c9c8-459d-b53e-71bfd30426c3', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-25 15:35:50.26+00', NULL, 1, 'delivered', 'accepted'),
	('631e9b44-7625-4777-935f-6ef47d917c0d', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.405Z", "seq": 30, "turn": 9, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.405+00', '2027-01-03 15:35:50.405+00', 0, 'pending', NULL),
	('7fdc6bbf-7a99-4156-8e47-fe1977321425', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.405Z", "seq": 30, "turn": 9, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.405+00', '2027-01-03 15:35:50.405+00', 0, 'pending', NULL),
	('239bed57-31b0-42a8-979c-7286443cb0ad', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.405Z", "seq": 30, "turn": 9, "type": "your_turn", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.405+00', NULL, 1, 'delivered', 'HTTP 204'),
	('e67c86c2-74ab-4e02-871e-47ee78bc6d40', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.524Z", "seq": 39, "turn": 12, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.524+00', '2027-01-03 15:35:50.524+00', 0, 'pending', NULL),
	('2f94a457-1d0c-450f-bf10-8bb0fd361659', 'c23c13d2-8400-42fc-9172-0a3664503cab', NULL, 'gil@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-25 15:35:52.157+00', '2026-12-25 15:36:27.451+00', 2, 'pending', 'the mail server did not accept it'),
	('5bd26cfd-7ce8-4963-896a-036899a74dbf', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'alice@example.com', DEFAULT, '{"help": false, "idle": {"with_no_change": 1, "with_no_command": 0}, "said": [], "type": "answer", "topic": {"playing": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}, "in_reply_to": "5b2adde5-53c4-4d7f-8e91-dce5326b2189@else.example"}', '2026-12-25 15:35:52.19+00', '2026-12-25 15:36:27.467+00', 2, 'pending', 'the mail server did not accept it'),
	('d302a85a-18a0-4262-99fc-a8bffc4b0dcd', NULL, NULL, 'bob@example.com', DEFAULT, '{"type": "sign_in"}', '2026-12-25 15:35:52.164+00', '2026-12-25 15:36:27.553+00', 2, 'pending', 'the mail server did not accept it'),
	('3a1c1dec-5cb6-4b94-9bea-2de0c5c66032', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.524Z", "seq": 39, "turn": 12, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.524+00', '2027-01-03 15:35:50.524+00', 0, 'pending', NULL),
	('edd5ded0-8fcf-4397-81c8-07ba345a7f42', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.639Z", "seq": 48, "turn": 15, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.639+00', '2027-01-03 15:35:50.639+00', 0, 'pending', NULL),
	('c5b34954-812b-4d59-acc9-8ff82a22638e', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.639Z", "seq": 48, "turn": 15, "type": "deadline_near", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.639+00', '2027-01-03 15:35:50.639+00', 0, 'pending', NULL),
	('fd793894-0146-4c61-b008-e742b5817832', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.639Z", "seq": 48, "turn": 15, "type": "your_turn", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.639+00', NULL, 1, 'delivered', 'HTTP 204'),
	('9396fdcf-980d-46cf-83f5-fc02ab9c81d5', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.893Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}', '2026-12-25 15:35:50.893+00', '2026-12-25 16:20:50.893+00', 0, 'pending', NULL),
	('140ebe65-561f-4e69-91a7-8615cff9c4fb', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.893Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}', '2026-12-25 15:35:50.893+00', '2026-12-25 16:20:50.893+00', 0, 'pending', NULL),
	('47ed774b-df71-4e7a-beda-511f02b6801a', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.871Z", "seq": 54, "turn": 17, "type": "you_may_slap", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.871+00', '2026-12-25 15:36:26.001+00', 2, 'pending', 'HTTP 503'),
	('da489677-771d-4950-9248-c6654c6989e2', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.893Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}', '2026-12-25 15:35:50.893+00', '2026-12-25 15:36:26.234+00', 2, 'pending', 'HTTP 503'),
	('0bdf18ae-8430-4d32-afed-b62552733aa3', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.893Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}', '2026-12-25 15:35:50.893+00', '2026-12-25 15:36:26.259+00', 2, 'pending', 'HTTP 503'),
	('2af74129-4dd4-4317-a45b-5503295788fa', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.871Z", "seq": 54, "turn": 17, "type": "you_may_slap", "game_id": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}', '2026-12-25 15:35:50.871+00', '2026-12-25 15:36:26.262+00', 2, 'pending', 'the mail server did not accept it'),
	('75b664d1-49b7-4101-a343-1ff3aaad3f62', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.907Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:50.907+00', NULL, 1, 'dropped', 'HTTP 503'),
	('5c7c5484-5264-42e2-96d8-7fcbcf68ed7e', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.907Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:50.907+00', NULL, 1, 'dropped', 'HTTP 503'),
	('01aead2b-6e1c-4ec3-83c2-c79d88531d32', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.893Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}', '2026-12-25 15:35:50.893+00', '2026-12-25 15:36:26.306+00', 2, 'pending', 'the mail server did not accept it'),
	('0ccc6619-3812-4ae9-9b7b-63cf65254fe0', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:50.893Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}', '2026-12-25 15:35:50.893+00', '2026-12-25 15:36:26.343+00', 2, 'pending', 'the mail server did not accept it'),
	('45fedc1c-67fa-4d93-9e7c-94121e4a1ce6', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-25 15:35:50.907+00', NULL, 1, 'dropped', 'the mail server did not accept it'),
	('38fe0373-630d-4eac-a11c-6d8f5c4d1e69', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-25 15:35:50.907+00', NULL, 1, 'dropped', 'the mail server did not accept it'),
	('7b545e18-1c49-429b-816f-9ec3145de9f0', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:50.907Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:50.907+00', NULL, 1, 'dropped', 'HTTP 503'),
	('abc71105-bbfa-4a41-8e44-fd3e432811d7', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"type": "deadline_near"}', '2026-12-25 15:35:50.907+00', NULL, 1, 'dropped', 'the mail server did not accept it'),
	('213c2a9e-a564-44e8-89a3-b49a88ab02e2', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:52.127Z", "seq": 6, "turn": 1, "type": "you_timed_out", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:52.127+00', '2026-12-25 15:36:27.347+00', 2, 'pending', 'HTTP 503'),
	('115b485c-6221-4626-bcbf-fe6570a47818', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:52.127Z", "seq": 8, "turn": 1, "type": "game_over", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:52.127+00', '2026-12-25 15:36:27.361+00', 2, 'pending', 'HTTP 503'),
	('4e9ef5e0-c613-4cc4-942a-ea9858d32795', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:52.127Z", "seq": 6, "turn": 1, "type": "you_timed_out", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:52.127+00', '2026-12-25 15:36:27.468+00', 2, 'pending', 'the mail server did not accept it'),
	('8b7082c4-8934-450e-a031-0ca2c228e3ee', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', NULL, DEFAULT, '{"at": "2026-12-25T15:35:52.146Z", "seq": 1, "turn": 0, "type": "rematch_offered", "game_id": "a1399c9c-039a-8b76-81a6-caa87dd5acc1"}', '2026-12-25 15:35:52.147+00', '2026-12-25 15:36:27.374+00', 2, 'pending', 'HTTP 503'),
	('504e766f-b367-45f0-9571-aa595644c828', '45ed5537-6f24-4135-80eb-ee1b000df012', NULL, 'hana@example.com', DEFAULT, '{"from": "45ed5537-6f24-4135-80eb-ee1b000df012", "type": "invitation", "game_id": "ae4a893d-732e-4c4e-8098-29711624a91c"}', '2026-12-25 15:35:52.175+00', '2026-12-25 15:36:27.48+00', 2, 'pending', 'the mail server did not accept it'),
	('7774f19c-2000-4907-887d-a3631b08b041', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:52.127Z", "seq": 8, "turn": 1, "type": "game_over", "game_id": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}', '2026-12-25 15:35:52.127+00', '2026-12-25 15:36:27.494+00', 2, 'pending', 'the mail server did not accept it'),
	('d78aa0b5-59da-4895-a19e-672ee1618557', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-25T15:35:52.146Z", "seq": 1, "turn": 0, "type": "rematch_offered", "game_id": "a1399c9c-039a-8b76-81a6-caa87dd5acc1"}', '2026-12-25 15:35:52.147+00', '2026-12-25 15:36:27.517+00', 2, 'pending', 'the mail server did not accept it');

INSERT INTO public.players VALUES
	('45ed5537-6f24-4135-80eb-ee1b000df012', 'Alice', '2026-12-25 15:35:43.202+00'),
	('f32f2624-8443-4085-b22d-bee0b65675c7', 'Carol', '2026-12-25 15:35:43.226+00'),
	('1dbcda51-2e7c-4088-afd6-08d9f473dcc5', 'Dan', '2026-12-25 15:35:43.247+00'),
	('c23c13d2-8400-42fc-9172-0a3664503cab', 'Gil', '2026-12-25 15:35:43.253+00'),
	('0315616d-1c94-46a1-b957-bbced6efc901', 'Uma', '2026-12-25 15:35:43.266+00'),
	('6380f865-8f14-413b-8a5e-658b4620e3e3', 'Wes', '2026-12-25 15:35:43.275+00'),
	('221b8cf5-1105-4ec8-91d4-2ec498b65816', 'Zoë', '2026-12-25 15:35:43.295+00'),
	('cd38eaa1-5b08-423e-bf90-964b63ad986a', 'Bob', '2026-12-25 15:35:43.214+00');

INSERT INTO public.seats VALUES
	('01da5e30-094e-48d1-b995-727ba11370be', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'finished'),
	('01da5e30-094e-48d1-b995-727ba11370be', '221b8cf5-1105-4ec8-91d4-2ec498b65816', 'finished'),
	('6b32d873-fd58-808a-8034-ddc91503c244', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'playing'),
	('6b32d873-fd58-808a-8034-ddc91503c244', '221b8cf5-1105-4ec8-91d4-2ec498b65816', 'playing'),
	('6c310b35-a71e-4340-802a-91407c67988c', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'cancelled'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'finished'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 'e754ed92-3af6-495c-821f-b56abd7e02b2', 'finished'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 'a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', 'finished'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', '70b14d4b-d785-de17-bb63-769cb606b162', 'finished'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', '529abb07-62e0-b389-f92d-a180397aa0ea', 'finished'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'open'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', '221b8cf5-1105-4ec8-91d4-2ec498b65816', 'open'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', '221b8cf5-1105-4ec8-91d4-2ec498b65816', 'playing'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'playing'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', '221b8cf5-1105-4ec8-91d4-2ec498b65816', 'playing'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', '0315616d-1c94-46a1-b957-bbced6efc901', 'playing'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'finished'),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'playing'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', '45ed5537-6f24-4135-80eb-ee1b000df012', 'playing'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'playing'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'playing'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', '45ed5537-6f24-4135-80eb-ee1b000df012', 'playing'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', '45ed5537-6f24-4135-80eb-ee1b000df012', 'finished'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'finished'),
	('b4e79808-25e8-8e1d-b81e-be055b22586f', '45ed5537-6f24-4135-80eb-ee1b000df012', 'open'),
	('ae4a893d-732e-4c4e-8098-29711624a91c', '45ed5537-6f24-4135-80eb-ee1b000df012', 'open'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'playing'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', '221b8cf5-1105-4ec8-91d4-2ec498b65816', 'playing'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'playing'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'playing'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'playing'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'finished'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'finished'),
	('a1399c9c-039a-8b76-81a6-caa87dd5acc1', '6380f865-8f14-413b-8a5e-658b4620e3e3', 'open');

INSERT INTO public.signing_keys VALUES
	('\x1cb9729b4549812d504f3b97c3ad37e95844bb28cf4144308f55d24b487ecbfb', NULL, '2026-12-25 15:35:43.022983+00'),
	('\xdee20b7d464153bd4549ab7dff825e6a55faa22ef576edbffb90eede72bad80d', '\x7c04abf7ead45d8bd16539e7306256f84c87f67297f046df254c667d0c37a53c', '2026-12-25 15:35:46.452664+00');

INSERT INTO public.summaries VALUES
	('01da5e30-094e-48d1-b995-727ba11370be', 'cards', 'finished', false, '{}', NULL, false, '2026-12-25 15:35:44.532+00', '{"id":"01da5e30-094e-48d1-b995-727ba11370be","status":"finished","seq":0,"options":{"seats":2,"mode":"ill_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null},{"seat":1,"player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":1,"reason":"family_complete"}}'),
	('6b32d873-fd58-808a-8034-ddc91503c244', 'cards', 'playing', false, '{221b8cf5-1105-4ec8-91d4-2ec498b65816}', '2027-01-04 15:35:46.122+00', false, '2026-12-25 15:35:46.105+00', '{"id":"6b32d873-fd58-808a-8034-ddc91503c244","status":"playing","seq":0,"options":{"seats":2,"mode":"ill_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null},{"seat":1,"player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","name":null,"bot":null}],"turn":1,"active_seat":1,"waiting_for":[1],"deadline":"2027-01-04T15:35:46.122Z","holds_until":null,"result":null}'),
	('6c310b35-a71e-4340-802a-91407c67988c', 'cards', 'cancelled', true, '{}', NULL, false, '2026-12-25 15:35:46.139+00', '{"id":"6c310b35-a71e-4340-802a-91407c67988c","status":"cancelled","seq":0,"options":{"seats":2,"mode":"even_tempered","public":true,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}'),
	('a5be1368-1534-4957-b7a3-42595b2c211a', 'cards', 'finished', false, '{}', NULL, false, '2026-12-25 15:35:46.185+00', '{"id":"a5be1368-1534-4957-b7a3-42595b2c211a","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null},{"seat":1,"player_id":"e754ed92-3af6-495c-821f-b56abd7e02b2","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":0,"reason":"last_seat_left"}}'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 'cards', 'finished', false, '{}', NULL, false, '2027-01-05 09:30:00+00', '{"id":"2973e954-da8a-3a54-f7ac-873a5fbf6653","status":"finished","seq":0,"options":{"seats":3,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":true,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":12},"players":[{"seat":0,"player_id":"a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e","name":null,"bot":null},{"seat":1,"player_id":"70b14d4b-d785-de17-bb63-769cb606b162","name":null,"bot":null},{"seat":2,"player_id":"529abb07-62e0-b389-f92d-a180397aa0ea","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":null,"reason":"max_turns"}}'),
	('6dcb220d-1443-4271-8c9d-5e1fdb9507c5', 'cards', 'open', true, '{}', '2027-01-24 15:35:46.468+00', false, '2026-12-25 15:35:46.468+00', '{"id":"6dcb220d-1443-4271-8c9d-5e1fdb9507c5","status":"open","seq":0,"options":{"seats":4,"mode":"even_tempered","public":true,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null},{"seat":1,"player_id":null,"name":null,"bot":"easy"},{"seat":2,"player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}'),
	('e97ac344-fc2a-466d-aeda-9bd3c76e2131', 'cards', 'playing', true, '{221b8cf5-1105-4ec8-91d4-2ec498b65816}', NULL, false, '2026-12-25 15:35:46.487+00', '{"id":"e97ac344-fc2a-466d-aeda-9bd3c76e2131","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":true,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":null,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","name":null,"bot":null},{"seat":1,"player_id":null,"name":null,"bot":"normal"}],"turn":5,"active_seat":0,"waiting_for":[0],"deadline":null,"holds_until":null,"result":null}'),
	('46246837-54dc-4acc-8a59-c7c63653b9d6', 'cards', 'playing', false, '{6380f865-8f14-413b-8a5e-658b4620e3e3,0315616d-1c94-46a1-b957-bbced6efc901}', '2027-01-04 15:35:47.042+00', false, '2026-12-25 15:35:46.663+00', '{"id":"46246837-54dc-4acc-8a59-c7c63653b9d6","status":"playing","seq":0,"options":{"seats":3,"mode":"ill_tempered","public":false,"first_seat":0,"lockout_turns":3,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null},{"seat":1,"player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","name":null,"bot":null},{"seat":2,"player_id":"0315616d-1c94-46a1-b957-bbced6efc901","name":null,"bot":null}],"turn":18,"active_seat":2,"waiting_for":[0,2],"deadline":"2027-01-04T15:35:47.042Z","holds_until":null,"result":null}'),
	('e68b2ac1-cc04-4672-b0e7-d8c5c71355f4', 'stacking', 'finished', false, '{}', NULL, false, '2026-12-25 15:35:47.053+00', 'null'),
	('ee544b6d-dfd7-4e0c-8d88-7d62841097ac', 'stacking', 'playing', false, '{}', NULL, false, '2026-12-25 15:35:47.107+00', 'null'),
	('ec68f1b4-04f4-4b7b-ab57-93cf291cda79', 'cards', 'playing', false, '{45ed5537-6f24-4135-80eb-ee1b000df012}', '2027-01-04 15:35:47.2+00', false, '2026-12-25 15:35:47.192+00', '{"id":"ec68f1b4-04f4-4b7b-ab57-93cf291cda79","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","name":null,"bot":null},{"seat":1,"player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-04T15:35:47.200Z","holds_until":null,"result":null}'),
	('2b741fa9-defd-41f7-b185-e482d13eb5d8', 'cards', 'playing', false, '{cd38eaa1-5b08-423e-bf90-964b63ad986a}', '2027-01-04 15:35:47.533+00', false, '2026-12-25 15:35:47.525+00', '{"id":"2b741fa9-defd-41f7-b185-e482d13eb5d8","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":null,"bot":null},{"seat":1,"player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-04T15:35:47.533Z","holds_until":null,"result":null}'),
	('8c0fc103-9723-4ca5-b253-f25ca7ab4876', 'cards', 'finished', false, '{}', NULL, false, '2026-12-25 15:35:48.075+00', '{"id":"8c0fc103-9723-4ca5-b253-f25ca7ab4876","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","name":null,"bot":null},{"seat":1,"player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":1,"reason":"last_seat_left"}}'),
	('b4e79808-25e8-8e1d-b81e-be055b22586f', 'cards', 'open', false, '{}', '2027-01-24 15:35:48.406+00', false, '2026-12-25 15:35:48.406+00', '{"id":"b4e79808-25e8-8e1d-b81e-be055b22586f","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}'),
	('ae4a893d-732e-4c4e-8098-29711624a91c', 'cards', 'open', false, '{}', '2027-01-24 15:35:48.666+00', false, '2026-12-25 15:35:48.666+00', '{"id":"ae4a893d-732e-4c4e-8098-29711624a91c","status":"open","seq":0,"options":{"seats":4,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"45ed5537-6f24-4135-80eb-ee1b000df012","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}'),
	('b9b83aec-19a4-42a6-9ea9-b3faea574adb', 'cards', 'playing', false, '{221b8cf5-1105-4ec8-91d4-2ec498b65816,cd38eaa1-5b08-423e-bf90-964b63ad986a}', '2026-12-26 15:35:50.871+00', false, '2026-12-25 15:35:50.045+00', '{"id":"b9b83aec-19a4-42a6-9ea9-b3faea574adb","status":"playing","seq":0,"options":{"seats":3,"mode":"ill_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":86400,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null},{"seat":1,"player_id":"221b8cf5-1105-4ec8-91d4-2ec498b65816","name":null,"bot":null},{"seat":2,"player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":null,"bot":null}],"turn":17,"active_seat":1,"waiting_for":[1,2],"deadline":null,"holds_until":"2026-12-26T15:35:50.871Z","result":null}'),
	('76c86a0d-beb1-47a9-bed7-d2def33fccfe', 'cards', 'playing', false, '{cd38eaa1-5b08-423e-bf90-964b63ad986a}', '2026-12-25 16:35:50.893+00', false, '2026-12-25 15:35:50.882+00', '{"id":"76c86a0d-beb1-47a9-bed7-d2def33fccfe","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":3600,"reserve_secs":0,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":null,"bot":null},{"seat":1,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2026-12-25T16:35:50.893Z","holds_until":null,"result":null}'),
	('549fb8ec-d8a6-4a8c-857e-b75f6e896bc6', 'cards', 'finished', false, '{}', NULL, false, '2026-12-25 15:35:50.901+00', '{"id":"549fb8ec-d8a6-4a8c-857e-b75f6e896bc6","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":1,"reserve_secs":0,"on_timeout":"forfeit","max_turns":2000},"players":[{"seat":0,"player_id":"cd38eaa1-5b08-423e-bf90-964b63ad986a","name":null,"bot":null},{"seat":1,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":1,"reason":"last_seat_left"}}'),
	('a1399c9c-039a-8b76-81a6-caa87dd5acc1', 'cards', 'open', false, '{}', '2027-01-24 15:35:52.147+00', false, '2026-12-25 15:35:52.147+00', '{"id":"a1399c9c-039a-8b76-81a6-caa87dd5acc1","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":1,"reserve_secs":0,"on_timeout":"forfeit","max_turns":2000},"players":[{"seat":0,"player_id":"6380f865-8f14-413b-8a5e-658b4620e3e3","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}');

INSERT INTO public.tickets VALUES
	('\x58e4b70745b87eda065b3e7ea78aaa682548cf98ff8da7566cae72ce5faf88d9', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:43.515+00'),
	('\x626c4fcba3ab116466798d527115fd59f19fb2031e4537839fada152e897110f', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:43.52+00'),
	('\x015c966a8d6be23e9baea7d4a8c17726a45266923a0bd28f39a77131538f616c', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:43.835+00'),
	('\x322d2066db1784f1066428f3fb01b3b88ad16d633450657a2ac4d467a002c82d', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:43.839+00'),
	('\x6742f4f4cf172e51a8b20eb1aff967ba4d9882f67f113d16ba292239e0b62b61', '0315616d-1c94-46a1-b957-bbced6efc901', 'uma@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:44.135+00'),
	('\x15e3efedc45da03f6ffc83a29bdb6a7c227d4f79e0db103c6deea82b3ba08c13', NULL, 'uma@example.com', '"unsubscribe"', '2027-04-04 15:35:44.143+00'),
	('\x056f6b97583fea03ac010ee4cdcb6129a7e69f3f1cfd1563358bcdcaa039dd3e', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}}}', '2027-04-04 15:35:47.309+00'),
	('\xa461e3ef1631974bbeefffb4ce03d58f42375d2fc460de80acaa282fc0498f78', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}}}', '2027-04-04 15:35:47.309+00'),
	('\x5da158b9c68e2f72d5b5b80d37d0d39bc752fe2a3e0b264a6620e92ff22921d2', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:47.311+00'),
	('\xe5bdfb4774a7cd873c8015aa56dcac324e7f4c11cb24cd09e9b28a2ac844c448', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:47.312+00'),
	('\x9cf692916bb37dd2d8e9cea937bd7208c051a06e45d5b4e7de281ba29af6be50', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}}}', '2027-04-04 15:35:47.39+00'),
	('\x948cfac4a0a6670346aa39df4c784bd10184685420574982c8df5fb8bee03ec5', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:47.391+00'),
	('\x37bfb2e741ed6c3925cfb502f0f6de32174eaebb1127d26ce6a4e3601ea6ecee', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2b741fa9-defd-41f7-b185-e482d13eb5d8"}}}', '2027-04-04 15:35:47.661+00'),
	('\xec242392b4b014280adc8d703b921adda75315ea297147efdc5ddd68c90a2e62', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2b741fa9-defd-41f7-b185-e482d13eb5d8"}}}', '2027-04-04 15:35:47.663+00'),
	('\x98b15cec67caedf2b4188f011146f9c719fac53c812a87e00a8b6fce64c9ecc9', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:47.663+00'),
	('\xfb4cf7e921dd1dd14dae95bcdd86e42c9953c83ea261ac01b19cb9577e223a31', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:47.664+00'),
	('\x24205f6a0cbb4ed2ffc675c9b35c8d11f34b1e6ce2cbff1ed3b7ef41c292e911', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2b741fa9-defd-41f7-b185-e482d13eb5d8"}}}', '2027-04-04 15:35:47.741+00'),
	('\x90b9fa34389d189eb8dc007063c7926b1e098d941d3ef3964900f92f571cbe19', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:47.743+00'),
	('\x91fa5583d50fd70b09639abdd0a105c58fd0dd0b942d1484b4fb60fc95edbbfc', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"resigning": "2b741fa9-defd-41f7-b185-e482d13eb5d8"}}}', '2027-04-04 15:35:48.011+00'),
	('\x164edb7ae298e48b2f0ae46663ed06e0bb74db76ded55c11e4fded2ec34930a7', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:48.013+00'),
	('\x946cce25132dba1df3810f94afcc03c67bc340b62ef89a1105281acf151fdb37', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "8c0fc103-9723-4ca5-b253-f25ca7ab4876"}}}', '2027-04-04 15:35:48.296+00'),
	('\x5b83783a1b1a013efdc0e75a6b4c8974cbbbf88967d3cde3e6af5fb7f3f186a4', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:48.297+00'),
	('\xe66060707fe2e7e181907c5b783619f08c0fed113a0b5c3a39cad0a8e9580737', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "8c0fc103-9723-4ca5-b253-f25ca7ab4876"}}}', '2027-04-04 15:35:48.312+00'),
	('\x665b7a716f9bb45a62e416d5661a65840015ad6a43c86120ea13ab8c0e0bdcf0', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:48.314+00'),
	('\x04f0284d5bf6a28b5789381ae52b36a1695f35680db0c7736cf92f5f7b3a39f3', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "b4e79808-25e8-8e1d-b81e-be055b22586f"}}}', '2027-04-04 15:35:48.586+00'),
	('\xb7c0272bdee33645b95943f57628dbadb4819174d94a2b158edabe72792530b3', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:48.588+00'),
	('\x0c69db04326759c74b77f098523e44932e09d4fd34fd579ecf5ddb10339bfc64', 'f32f2624-8443-4085-b22d-bee0b65675c7', 'carol@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:48.855+00'),
	('\x427b0fa4510ff45376a0148f3b92b37f6f58e2e59d05d57452289f6fd9eba70d', NULL, 'carol@example.com', '"unsubscribe"', '2027-04-04 15:35:48.857+00'),
	('\x48f037511bf2ccff4d5f4c8a19409549ae8719649073bf080a9e526159cee177', NULL, 'erin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "ae4a893d-732e-4c4e-8098-29711624a91c"}}}', '2027-04-04 15:35:49.126+00'),
	('\x62267284cec80c66c3f49911152d35345c3ab2d1232f18e30e296b6efd7701c0', NULL, 'erin@example.com', '"unsubscribe"', '2027-04-04 15:35:49.128+00'),
	('\xb0fa2793c385b658c390f94f1e7f0b15823db5dd9daf928c87f007fe7d68e203', '1dbcda51-2e7c-4088-afd6-08d9f473dcc5', 'dan@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:49.392+00'),
	('\x88a0210d3642badfcca4bec6cacb435ce2f937569a22334ffd394ceda34bdad6', NULL, 'dan@example.com', '"unsubscribe"', '2027-04-04 15:35:49.394+00'),
	('\x2666ee880dd3e616cbedf7982a0f110cf084095b7be3ad99941d1bade293d471', NULL, 'finn@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "ae4a893d-732e-4c4e-8098-29711624a91c"}}}', '2027-04-04 15:35:49.669+00'),
	('\xbca1ba6f1063b292f808c2f714dd45a7f92c39b4d25e9d7dc2db36127ba6687a', NULL, 'finn@example.com', '"unsubscribe"', '2027-04-04 15:35:49.672+00'),
	('\xd8ff52c8ed22e44381e8f906dcf3d9cab60c17ea210eb21212f3adae32e66f1f', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '"sign_in"', '2026-12-25 16:35:49.953+00'),
	('\xe8e93df68d0f0f3b7650de6c4f8a6956f1033b4219c9ec8492bf37d1a3a54ab1', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:49.955+00'),
	('\xa3f69f10d43cfb26d769872349fc8d97f0ca396eed990d820e6375a25dd0043b', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 18, "topic": {"playing": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}}}', '2027-04-04 15:35:50.237+00'),
	('\xc133e932ba2381a3b9c570211750c83855dc63e8eac9d46696849751db661dbf', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:50.239+00'),
	('\xb52cb4aac84fe775800893ff58a043e36bd73ea3198d1edce4400bb08661a032', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 22, "topic": {"playing": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}}}', '2027-04-04 15:35:50.327+00'),
	('\x36413603dcd92ca191fc13e7d6228dfd41119bc569728487ba19da71b737ae58', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:50.329+00'),
	('\xe539592b5542c1c643614573414ba102edc0f0f4cdb6f81106481e3ff3944029', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:51.061+00'),
	('\x601e11d168853395d91a97bcce86c922bcc3f2a5ecaef2c0094b19038d362ed1', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:51.072+00'),
	('\xd87a6bebec1d2088cce3397aa85b469326417d3965d2e49d05f6958be7733677', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 54, "topic": {"playing": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}}}', '2027-04-04 15:35:51.06+00'),
	('\x6722cf402efd42183263419481b1e33e21ff329b50f6ad4523596239c3a13e26', NULL, 'gil@example.com', '"unsubscribe"', '2027-04-04 15:35:52.213+00'),
	('\x6da0d471e34a4e7d36289b6974053d497c56210fb6ad9304eee90d144f3352f7', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:52.346+00'),
	('\x20ac2a358ffe06a365fa0a449456fd3dffdab89738af32443e1aa2c02d38201f', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 54, "topic": {"playing": "b9b83aec-19a4-42a6-9ea9-b3faea574adb"}}}', '2027-04-04 15:35:56.253+00'),
	('\xf42c6e61aa067bf3b3e67e0c09932ca892da0d4c2eac54984ef64c0fd4be2939', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:57.49+00'),
	('\xf76f21fff69606c60ef0b9790d16a6dbcb915312d7585c3d23dcc9f11111a843', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}}}', '2027-04-04 15:35:51.07+00'),
	('\xa3eec9a29ae57224f1d4ea0d59726f3aa5d246c4eb39641833aaf5029f0666d2', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "a1399c9c-039a-8b76-81a6-caa87dd5acc1"}}}', '2027-04-04 15:35:52.315+00'),
	('\xc3d99fa53fbfec55b73ee7eded09af7b25e23c367727b1df0ad9c1102a350373', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:56.258+00'),
	('\xc725fc0d8e36a6e5a09b4b654e0f0ab3ad5b1dda7d0f51e2c9506fb356e47073', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:57.449+00'),
	('\x4152ea0d1b3e93cf353fc6e7b9cd953050d3d872e61c900286eca6c529a4d5fc', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}}}', '2027-04-04 15:35:51.085+00'),
	('\xf9b55d1727af98d0568a40811f0d7593b9b61f6956a6c192a687599ca75053ef', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:51.101+00'),
	('\xa1c271c49e0dc22c09122a2e776330eb4a7ab10bd0ac435ba1a461aca2d10f7f', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '"sign_in"', '2026-12-25 16:35:52.344+00'),
	('\x12631492c31e82cb130d2491260fd45f6756a3587fc22ec25433ec54a903f02c', NULL, 'gil@example.com', '"unsubscribe"', '2027-04-04 15:35:57.449+00'),
	('\x191c2176e13a59870d77cac8b9728251d92aeca1e388a1e7d2cc79e8a9b08c38', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:51.086+00'),
	('\x5ccccf7fb0d7c01b63bef40191c440072f8e045091a717ca30495b08565faa94', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:51.124+00'),
	('\x56f9f9120787bf073324cb60417ab86a68290b371681eea6cfe0d38f4ab67d08', 'c23c13d2-8400-42fc-9172-0a3664503cab', 'gil@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:52.208+00'),
	('\x81620ee1d9475dc6b5fbf74e8125d63a36e7f658cef9167ceca6e2569bf2fbd5', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:52.288+00'),
	('\x31f3c5336c4e5d6b3152b1f67aea86945f3ef93c1e85176d751964c9c41f822c', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:57.462+00'),
	('\xb1b9e0deeeab4a2c9d18f1e1a5504f02242c3e118550087629b8e5c42b47a4a9', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:57.484+00'),
	('\xffbd64779b5827d167c1cbd98223a253ef7bc7e8759075306564f464c5396e47', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:57.515+00'),
	('\x4d39cd0879651dc96b36f3a39b62526d1bf2ecbfe46a828d21fadcd4f637a5d7', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:51.105+00'),
	('\x540ca98496e36316edfccc1b05edaeb87407def20bfa6cca82bef31ba14806fd', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:51.129+00'),
	('\x0749a329da4539709a2257e6100424d9e709637f6a79ec4ebf1b923e46c32f5f', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:51.78+00'),
	('\x273c246dc9c2192479a27a4e33af529eeeb0b80a66878629ec25b0bef53af52b', NULL, 'hana@example.com', '"unsubscribe"', '2027-04-04 15:35:52.26+00'),
	('\xe1b21fc7266efefc59ce25ba21a8f81fad3a7a0dd8548e96cc0c58cf2cba738d', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:56.295+00'),
	('\xbddcff44f109366b5392c5ad460af39fcbe92ece04556e74a38e72a01b15f037', 'c23c13d2-8400-42fc-9172-0a3664503cab', 'gil@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming"}}', '2027-01-01 15:35:57.438+00'),
	('\x6f4db344ab1fd6540dba512e1530e29395753dba5dd0ab27b36109550c5da915', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:51.777+00'),
	('\x15b0abfab6d1d24694d1a16afb7104e63790da5802c39c8bef68fc5d2437dd66', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:52.202+00'),
	('\xa67d65ba9debabb882c8afd962b890f7293d46fa0f7b7a954f5ffbc476e6e869', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:52.287+00'),
	('\xa7a2fce36afa7c3ec8c056b297ed79f29a3c490e55e817e52960e4b938dfc404', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:52.32+00'),
	('\x91754ed7ae16ae16d7862a189c2ced21e3a9f3d394de4b42cc3d0c082951a730', NULL, 'hana@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "ae4a893d-732e-4c4e-8098-29711624a91c"}}}', '2027-04-04 15:35:57.467+00'),
	('\xa24348f91387b8408a60bf9f831a8d123d94164eed0ea677e28d5801deb4f0a1', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:52.232+00'),
	('\x3c4342934a7036ee08d458eb1540dbd514d2e6c7ffee6aca90b4728a996b6f19', NULL, 'alice@example.com', '"unsubscribe"', '2027-04-04 15:35:52.254+00'),
	('\x993d404ee48cbf5c7cc369075c115d85fe8d9bc86af29ee631334a9ca5a8212b', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}}}', '2027-04-04 15:35:56.286+00'),
	('\x49c685c455e5b4be13999ae71bed97d353690b6a5dc79d7bebd5094bb0b40058', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:56.328+00'),
	('\x637a4466975534be632aa5a192c89268e992dab1b1b6bb01f2f42637e9f741d6', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "549fb8ec-d8a6-4a8c-857e-b75f6e896bc6"}}}', '2027-04-04 15:35:57.458+00'),
	('\x68fd3b6f87d9c3c7f0aad77f863602a89ca325bcd8b91eac1ae63a65913a5215', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}}}', '2027-04-04 15:35:52.247+00'),
	('\xc3d4060abbcdf2f008802fbf89a0694c283e70875a745ca51e43639d34c971af', NULL, 'hana@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "ae4a893d-732e-4c4e-8098-29711624a91c"}}}', '2027-04-04 15:35:52.251+00'),
	('\x7413291d3317bc31cc109790152270003404b3153c58a28d169987c64b5bf372', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "76c86a0d-beb1-47a9-bed7-d2def33fccfe"}}}', '2027-04-04 15:35:56.317+00'),
	('\xc4effe1a3d28e9461b88339e22f896e47b2f1b34a47e6d348b76fa976d3ea117', '45ed5537-6f24-4135-80eb-ee1b000df012', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "ec68f1b4-04f4-4b7b-ab57-93cf291cda79"}}}', '2027-04-04 15:35:57.436+00'),
	('\x427cdc6b3765fd48a82f2f89f8db9e2bd06d117c525dc067119bb660763d0207', NULL, 'hana@example.com', '"unsubscribe"', '2027-04-04 15:35:57.472+00'),
	('\xf7740001cf7626c321e706cb82170124188940722989b515180447c041b0de31', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "a1399c9c-039a-8b76-81a6-caa87dd5acc1"}}}', '2027-04-04 15:35:57.512+00'),
	('\x1c3116904d0377772a9d643fd40efdd31a6bebd36cb5ee06f64ddc55aad52c10', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'bob@example.com', '"sign_in"', '2026-12-25 16:35:57.537+00'),
	('\x325b62eed4ec72dbdb28f478cfcf2c76368c61bc9af62f36f27518205c0ad28d', NULL, 'bob@example.com', '"unsubscribe"', '2027-04-04 15:35:57.546+00');

INSERT INTO public.tokens VALUES
	('7a8ac9f3-5990-446d-8c72-acf2deb98d04', '45ed5537-6f24-4135-80eb-ee1b000df012', '\xc01c3297b5c5800c353c7c719fdf0d11bf368385dff86bf00203579fb03fb1fe', NULL, '2026-12-25 15:35:43.205+00'),
	('9e7ba879-412c-4f98-8eb9-774225dc1ffb', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', '\x72756d5a1dfa106e786a1c0c17679a62c12193fd34729e4a4224390754eb9ada', NULL, '2026-12-25 15:35:43.215+00'),
	('51078b77-d4b6-444b-8ff2-0e7d8932bc96', 'f32f2624-8443-4085-b22d-bee0b65675c7', '\x48beaecc3d7244f477052d4cb379dd2269985d6dc8a5f79d04a9f9f5f39d9dce', NULL, '2026-12-25 15:35:43.227+00'),
	('87300b08-7c96-46cb-88d7-ca65e68a115d', '1dbcda51-2e7c-4088-afd6-08d9f473dcc5', '\x69ab9fb85b1c0a523f5382a736371c4d4cfc6d58b5f12e251946db172e15fcaf', NULL, '2026-12-25 15:35:43.248+00'),
	('9145bc00-249f-4f82-8cf0-8621077f528b', 'c23c13d2-8400-42fc-9172-0a3664503cab', '\xeac47b31b325efb1f30f377b388c59c15a7292290d88a97cdbed01c30f0f4352', NULL, '2026-12-25 15:35:43.254+00'),
	('84ebba22-c3ad-4168-a11b-d0b32a855bb5', '0315616d-1c94-46a1-b957-bbced6efc901', '\xfe58b017e53b0546ea1c2ca6a3052ded7a1c82fe5fd023ae5505e6e03c496d1a', NULL, '2026-12-25 15:35:43.267+00'),
	('8d173f14-c349-457f-96e5-074d75b5d097', '6380f865-8f14-413b-8a5e-658b4620e3e3', '\xa2d3dd8e80f8456bdd5228e0875ebca2b7f784d829d331f66814ff969dbdb2a7', NULL, '2026-12-25 15:35:43.276+00'),
	('79210e06-37c0-4199-b59a-3c71dc36b1f4', '221b8cf5-1105-4ec8-91d4-2ec498b65816', '\x6b098293db2d51321752e772255dc3850fc825aa0c532c71cf43ffa17dbd4c91', NULL, '2026-12-25 15:35:43.296+00'),
	('ebf8ef97-2d18-4679-a527-36481345cdb5', '45ed5537-6f24-4135-80eb-ee1b000df012', '\x252d2f7ba9e6e29d8228efb94a893b0cd7c691130de38dd1af649d96ccaddac4', 'phone', '2026-12-25 15:35:44.287+00');

INSERT INTO public.uptime VALUES
	('2026-12-25 15:35:43.109+00', '2026-12-25 15:35:59.107+00');

INSERT INTO public.webhooks VALUES
	('b05feb02-e6bf-4b91-97ca-8c4869f8b2b0', 'cd38eaa1-5b08-423e-bf90-964b63ad986a', 'http://127.0.0.1:39801/hook', 'whsec_2FpC9gINIUPXPU4M4+w9eW8gZ1Ed3yXxJJsEJJIWpWk=', false, '2026-12-25 15:35:50.034+00');

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);

ALTER TABLE ONLY public.imported_names
    ADD CONSTRAINT imported_names_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.inbound_mail
    ADD CONSTRAINT inbound_mail_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_pkey PRIMARY KEY (email_hash);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (delivery_id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (public_key);

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token_id);

ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (since);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (webhook_id);

CREATE INDEX addresses_by_email ON public.addresses USING btree (email);

CREATE INDEX letters_by_address ON public.letters_asked USING btree (email_hash);

CREATE INDEX letters_by_player ON public.letters_asked USING btree (player_id);

CREATE UNIQUE INDEX one_signing_key ON public.signing_keys USING btree ((true)) WHERE (private_key IS NOT NULL);

CREATE INDEX outbox_by_player ON public.outbox USING btree (player_id);

CREATE INDEX outbox_by_receiver ON public.outbox USING btree (receiver, created_at);

CREATE INDEX outbox_due ON public.outbox USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX seats_by_player ON public.seats USING btree (player_id, status);

CREATE INDEX summaries_due ON public.summaries USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX summaries_for_bots ON public.summaries USING btree (game_id) WHERE bot_to_move;

CREATE INDEX summaries_public ON public.summaries USING btree (status, created_at, game_id) WHERE public;

CREATE INDEX tickets_by_player ON public.tickets USING btree (player_id);

CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id);

CREATE INDEX webhooks_by_player ON public.webhooks USING btree (player_id);

CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();

ALTER TABLE public.events ENABLE ALWAYS TRIGGER events_are_append_only;

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;
