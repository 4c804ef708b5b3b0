--!strict
-- The record types of the object model. This module requires nothing, so any module can require it.

--- Members depend on the class, so every key but the internal fields is dynamic.
export type Instance = {
	ClassName: string,
	Name: string,
	Parent: Instance?,
	_robloxType: "Instance",
	_class: ClassInfo,
	_server: Server,
	_name: string,
	_parent: Instance | false,
	--- The project node that supplies the source and the initial values. A clone shares the original's.
	_node: Node | false,
	--- False until the node's children are instantiated.
	_children: { Instance } | false,
	_properties: { [string]: unknown } | false,
	[string]: any,
}

--- The fields of a project node that the object model reads.
export type Node = {
	id: number,
	name: string,
	className: string,
	properties: { [string]: any }?,
	attributes: { [string]: any }?,
	tags: { string }?,
	missingPath: { path: string, advice: string }?,
	isFromPlace: boolean?,
	[string]: any,
}

export type PropertyHooks = {
	get: ((Instance) -> any)?,
	set: ((Instance, any) -> ())?,
	coerce: ((Instance, any) -> any)?,
	changed: ((Instance, any, any) -> ())?,
}

--- A member of a class, resolved along its hierarchy.
export type Member = {
	--- The current name, if the member was looked up by a deprecated alias.
	name: string,
	owner: string,
	kind: "method" | "property" | "event" | "callback",
	--- The declared type of the property or of the method's results.
	valueType: string,
	yields: boolean,
	--- The model's method or default property value.
	value: any,
	hooks: PropertyHooks,
	isModeled: boolean,
	requiresModel: boolean,
}

export type ClassInfo = {
	name: string,
	--- The class and its superclasses, most derived first.
	lineage: { string },
	--- Caches. False marks a key that is no member.
	members: { [string]: Member | false },
	hooks: { [string]: { (...any) -> () } },
}

export type Connection = {
	Connected: boolean,
	connected: boolean,
	Disconnect: (Connection) -> (),
	_signal: Signal,
	_handler: (...any) -> (),
	--- Set by Disconnect, which also drops deferred invocations.
	_isCanceled: boolean,
}

export type Signal = {
	Connect: (Signal, (...any) -> ()) -> Connection,
	Once: (Signal, (...any) -> ()) -> Connection,
	Wait: (Signal) -> ...any,
	_server: Server,
	_connections: { Connection },
	_onConnect: (() -> ()) | false,
}

--- Services keep their own state for a server under further keys.
export type Server = {
	name: string,
	isStudio: boolean,
	stopped: boolean,
	closing: boolean,
	startedAt: number,
	clockOffset: number,
	game: Instance,
	workspace: Instance,
	services: { [string]: Instance },
	instancesByNodeId: { [number]: Instance },
	players: { Instance },
	stubs: { [string]: any },
	closeCallbacks: { (...any) -> ...any },
	prng: () -> number,
	latency: () -> number,
	firstError: string?,
	onStop: ((how: "crash" | "shutdown") -> ())?,
	seed: (Server) -> (),
	newGuid: (Server) -> string,
	log: (Server, level: "print" | "warn" | "error", text: string) -> (),
	reportError: (Server, problem: unknown, thread: thread?) -> (),
	startScripts: (Server, shouldStart: ((Instance) -> boolean)?) -> (),
	crash: (Server) -> (),
	shutDown: (Server) -> (),
	[string]: any,
}

return table.freeze({})
