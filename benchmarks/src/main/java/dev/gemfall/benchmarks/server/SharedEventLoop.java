package dev.gemfall.benchmarks.server;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.URI;

/** Connections that all share one thread, so that the load takes as little as it can from the server beside it. */
final class SharedEventLoop {
    private static final int LARGEST_ANSWER = 64 << 20;
    private static final EventLoopGroup THREAD =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("wire", true), NioIoHandler.newFactory());

    private SharedEventLoop() {}

    static Channel connect(URI server, ChannelHandler... afterHttp) {
        return new Bootstrap()
                .group(THREAD)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new HttpClientCodec(), new HttpObjectAggregator(LARGEST_ANSWER))
                                .addLast(afterHttp);
                    }
                })
                .connect(InetAddress.getLoopbackAddress(), server.getPort())
                .syncUninterruptibly()
                .channel();
    }
}
